//! Writing SVG. All text and every attribute is escaped here, and nowhere else.

use std::ops::{Add, AddAssign};

use super::point::{Area, Point};

/// Markup that is safe to put in a page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Svg(String);

/// An element in the making.
#[derive(Clone, Debug)]
pub struct Element {
    name: &'static str,
    attributes: String,
    children: Svg,
}

pub trait Attribute {
    fn written(self) -> String;
}

impl Attribute for f64 {
    fn written(self) -> String {
        // Adding zero turns -0 into 0.
        (libm::round(self * 100.0) / 100.0 + 0.0).to_string()
    }
}

impl Attribute for &str {
    fn written(self) -> String {
        let tags_escaped = self.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        tags_escaped.replace('"', "&quot;").replace('\'', "&#x27;")
    }
}

pub fn element(name: &'static str) -> Element {
    Element { name, attributes: String::new(), children: Svg::default() }
}

impl Element {
    #[must_use]
    pub fn set(mut self, name: &'static str, value: impl Attribute) -> Self {
        self.attributes += &format!(" {name}=\"{}\"", value.written());
        self
    }

    #[must_use]
    pub fn stroke(self, colour: &str, width: f64) -> Self {
        self.set("stroke", colour).set("stroke-width", width)
    }

    #[must_use]
    pub fn stroke_if(self, condition: bool, colour: &str, width: f64) -> Self {
        if condition { self.stroke(colour, width) } else { self }
    }

    #[must_use]
    pub fn rounded(self, radius: f64) -> Self {
        self.set("rx", radius)
    }

    #[must_use]
    pub fn bold(self) -> Self {
        self.set("font-weight", "700")
    }

    #[must_use]
    pub fn centred(self) -> Self {
        self.set("text-anchor", "middle")
    }

    #[must_use]
    pub fn flush_right(self) -> Self {
        self.set("text-anchor", "end")
    }

    #[must_use]
    pub fn holding(mut self, children: impl Into<Svg>) -> Self {
        self.children += children;
        self
    }

    #[must_use]
    pub fn saying(self, text: &str) -> Self {
        self.holding(Svg(text.written()))
    }
}

impl From<Element> for Svg {
    fn from(Element { name, attributes, children }: Element) -> Self {
        Self(match children.0.as_str() {
            "" => format!("<{name}{attributes}/>"),
            inside => format!("<{name}{attributes}>{inside}</{name}>"),
        })
    }
}

impl From<Svg> for String {
    fn from(svg: Svg) -> Self {
        svg.0
    }
}

impl<T: Into<Self>> AddAssign<T> for Svg {
    fn add_assign(&mut self, later: T) {
        self.0 += &later.into().0;
    }
}

/// The later part is drawn on top.
impl<T: Into<Self>> Add<T> for Svg {
    type Output = Self;

    fn add(mut self, later: T) -> Self {
        self += later;
        self
    }
}

impl<T: Into<Svg>> Add<T> for Element {
    type Output = Svg;

    fn add(self, later: T) -> Svg {
        Svg::from(self) + later
    }
}

impl<T: Into<Self>> FromIterator<T> for Svg {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Add::add)
    }
}

pub fn group(children: impl Into<Svg>) -> Element {
    element("g").holding(children)
}

pub fn rect(area: Area, fill: &str) -> Element {
    let placed = element("rect").set("x", area.corner.x).set("y", area.corner.y);
    placed.set("width", area.width).set("height", area.height).set("fill", fill)
}

pub fn circle(centre: Point, radius: f64, fill: &str) -> Element {
    element("circle").set("cx", centre.x).set("cy", centre.y).set("r", radius).set("fill", fill)
}

pub fn ellipse(centre: Point, radii: Point, fill: &str) -> Element {
    let placed = element("ellipse").set("cx", centre.x).set("cy", centre.y);
    placed.set("rx", radii.x).set("ry", radii.y).set("fill", fill)
}

/// "x,y x,y", as lines and polygons take their points.
fn listed(points: impl IntoIterator<Item = Point>) -> String {
    let each = points.into_iter().map(|it| format!("{},{}", it.x.written(), it.y.written()));
    each.collect::<Vec<_>>().join(" ")
}

/// As one element, which a page draws sooner than a circle for each.
pub fn dots(centres: impl Iterator<Item = Point>, diameter: f64, colour: &str) -> Element {
    let path: String = centres.map(|centre| format!("M{}h.01", listed([centre]))).collect();
    element("path").set("d", &*path).stroke(colour, diameter).set("stroke-linecap", "round")
}

pub fn polyline(points: impl IntoIterator<Item = Point>) -> Element {
    element("polyline").set("points", &*listed(points)).set("fill", "none")
}

pub fn polygon(points: impl IntoIterator<Item = Point>, fill: &str) -> Element {
    element("polygon").set("points", &*listed(points)).set("fill", fill)
}

pub fn text(baseline: Point, words: &str, size: f64, fill: &str) -> Element {
    let placed = element("text").set("x", baseline.x).set("y", baseline.y);
    placed.set("font-size", size).set("fill", fill).saying(words)
}
