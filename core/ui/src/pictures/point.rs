//! Points and boxes on the page, with y growing downwards.

use std::ops::{Add, Div, Mul, Neg, Sub};

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn at(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn polar(length: f64, angle: f64) -> Self {
        at(libm::cos(angle), libm::sin(angle)) * length
    }

    pub fn length(self) -> f64 {
        libm::hypot(self.x, self.y)
    }

    /// The same direction, with length 1.
    pub fn unit(self) -> Self {
        self / self.length()
    }

    /// A quarter turn, clockwise on the page.
    pub fn across(self) -> Self {
        at(-self.y, self.x)
    }

    pub fn towards(self, other: Self, part: f64) -> Self {
        self + (other - self) * part
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        at(-self.x, -self.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, scale: f64) -> Self {
        at(self.x * scale, self.y * scale)
    }
}

impl Div<f64> for Point {
    type Output = Self;

    fn div(self, scale: f64) -> Self {
        self * (1.0 / scale)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Area {
    pub corner: Point,
    pub width: f64,
    pub height: f64,
}

pub const fn area(x: f64, y: f64, width: f64, height: f64) -> Area {
    Area { corner: at(x, y), width, height }
}

impl Area {
    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        Self { corner: centre - at(width, height) / 2.0, width, height }
    }

    pub fn centre(self) -> Point {
        self.corner + at(self.width, self.height) / 2.0
    }

    pub fn right(self) -> f64 {
        self.corner.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.corner.y + self.height
    }

    pub fn moved(self, by: Point) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    /// The least area that holds both.
    pub fn with(self, other: Self) -> Self {
        let corner = at(self.corner.x.min(other.corner.x), self.corner.y.min(other.corner.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self { corner, width: right - corner.x, height: bottom - corner.y }
    }

    pub fn scaled(self, by: f64) -> Self {
        Self { corner: self.corner * by, width: self.width * by, height: self.height * by }
    }

    pub fn inset(self, by: f64) -> Self {
        Self::around(self.centre(), self.width - 2.0 * by, self.height - 2.0 * by)
    }
}
