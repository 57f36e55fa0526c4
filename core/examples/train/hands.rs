//! The hands that the policy is trained on.

use std::error::Error;

use sobremesa::dominoes::bots::training::Style;
use sobremesa::dominoes::{Deal, Game, OwnedView, Rules, SetupError, Tile};
use sobremesa::{Stream, below};

/// One hand in so many is a lone one, and one in so many of the others opens as a first hand does.
const ONE_IN: u32 = 6;

fn pick<T: Copy>(items: &[T], rng: &mut Stream) -> T {
    items[below(rng, items.len() as u32) as usize]
}

/// A hand at some point of a match, or a lone one, and a view that knows which.
pub fn any_hand(rules: Rules, rng: &mut Stream) -> Result<(Game, OwnedView), Box<dyn Error>> {
    let mut deal = Deal::shuffled(rules, rng);
    let target = rules.target.filter(|_| below(rng, ONE_IN) > 0);
    let lead_can_be_free = rules.winner_leads || rules.rotate_lead;
    if target.is_some() && lead_can_be_free && below(rng, ONE_IN) > 0 {
        let hands: Vec<Vec<Tile>> = deal.hands().iter().map(|hand| hand.iter().collect()).collect();
        deal = Deal::new(rules, &hands, Some(deal.stock()), Some(0))?;
    }
    let game = Game::from(deal);
    let view = OwnedView::from(game.view(0).ok_or(SetupError::NoSuchSeat)?);
    let Some(target) = target else { return Ok((game, view)) };
    // Low scores are the more common.
    let mut by_side =
        [0; 4].map(|_| below(rng, target.into()).min(below(rng, 2 * u32::from(target))) as i32);
    if rules.love {
        by_side[below(rng, rules.sides() as u32) as usize] = 0;
    }
    let scores: Vec<_> =
        (0..rules.players).map(|seat| by_side[usize::from(seat) % rules.sides()]).collect();
    Ok((game, view.in_match(&scores, None, 0)?))
}

/// Who plays each seat. Partners share a style, and one pair is always learning.
pub fn any_styles(rules: Rules, rng: &mut Stream) -> [Style; 4] {
    use Style::{Careless, DoublesFirst, HandMinded, HeaviestFirst, Skilled};
    if rules.partners {
        let rivals = match below(rng, 8) {
            0 => pick(&[Careless, DoublesFirst, HeaviestFirst], rng),
            1 | 2 => HandMinded,
            _ => Skilled,
        };
        pick(&[[Skilled, rivals, Skilled, rivals], [rivals, Skilled, rivals, Skilled]], rng)
    } else {
        let styles = [
            Careless,
            DoublesFirst,
            DoublesFirst,
            HeaviestFirst,
            Skilled,
            Skilled,
            Skilled,
            Skilled,
        ];
        [0; 4].map(|_| pick(&styles, rng))
    }
}

/// The rules to train on, each as often as it is listed.
pub fn tables(kind: &str) -> Result<Vec<Rules>, Box<dyn Error>> {
    Ok(match kind {
        "alone" => [
            vec![Rules::DUEL; 8],
            vec![Rules::DUEL.with(|rules| rules.target = Some(100))?],
            vec![Rules::BLOCK, Rules::DRAW, Rules::BLOCK, Rules::DRAW],
            vec![Rules::BLOCK.for_players(3)?, Rules::DRAW.for_players(4)?],
        ]
        .concat(),
        "partners" => [
            vec![Rules::PARTNERS; 9],
            vec![Rules::DOMINICAN; 4],
            vec![Rules::SPANISH, Rules::PUERTO_RICAN, Rules::JAMAICAN, Rules::CUBAN, Rules::HAVANA],
        ]
        .concat(),
        _ => return Err("the first argument is alone or partners".into()),
    })
}
