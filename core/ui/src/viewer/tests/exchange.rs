//! Viewers that share only bytes with their sitting.

use super::*;

/// Takes a request as bytes, and gives the answer as bytes.
fn serve(sitting: &mut Sitting, request: &[u8]) -> Vec<u8> {
    let request: Request = serde_json::from_slice(request).unwrap();
    serde_json::to_vec(&request.answer(sitting, &mut never_stop)).unwrap()
}

fn send(request: &Request, viewer: &mut Viewer, sitting: &mut Sitting) {
    let answer = serve(sitting, &serde_json::to_vec(request).unwrap());
    viewer.receive(serde_json::from_slice(&answer).unwrap());
}

fn far_viewer(sitting: &mut Sitting, people: &[usize]) -> Viewer {
    let settings = Settings::new(spanish(), people, 1);
    let seen = serde_json::to_vec(&sitting.seen(settings.sole_seat())).unwrap();
    let mut viewer = Viewer::new(serde_json::from_slice(&seen).unwrap(), settings);
    send(&viewer.refresh(), &mut viewer, sitting);
    viewer
}

#[test]
fn a_viewer_that_is_sent_only_bytes_shows_what_one_at_hand_does() {
    let race =
        snakes::Game::new(Board::preset(BoardPreset::Classic), snakes::Rules::CLASSIC, 2, rng(1));
    let games: [(Saved, Computer); 4] = [
        (RecordedMatch::new(Match::new(Rules::DOMINICAN, rng(1))).into(), Level::Easy.into()),
        (RecordedMatch::new(Match::new(Rules::DRAW, rng(2))).into(), Level::Easy.into()),
        (Recorded::new(race.unwrap()).into(), Computer::Perfect),
        (Recorded::new(sticks::Game::new(21, 3).unwrap()).into(), Computer::Perfect),
    ];
    for (game, computer) in games {
        let (mut near, mut far) =
            (seated(game.clone(), &[1], computer), sitting(game, &[1], computer));
        let (mut viewer, mut rng, mut reviews) = (far_viewer(&mut far, &[1]), rng(3), 0);
        for _ in 0..80 {
            let mut actions = offered(&viewer.screen());
            actions.retain(|it| it != "hint" && (reviews == 0 || !it.starts_with("review")));
            let text = &actions[below(&mut rng, actions.len() as u32) as usize];
            reviews += usize::from(text.starts_with("review"));
            if let Some(request) = viewer.act(action(text), viewer.serial(), &mut never_stop) {
                send(&request, &mut viewer, &mut far);
            }
            assert_eq!(viewer.screen(), act(&mut near, text));
        }
    }
}

#[test]
fn one_sitting_serves_two_people_and_a_spectator_each_on_their_own_screen() {
    let series = RecordedMatch::new(Match::new(Rules::PARTNERS, rng(5)));
    let mut sitting = sitting(series, &[0, 1], Level::Easy.into());
    let mut viewers = [&[0][..], &[1], &[]].map(|people| far_viewer(&mut sitting, people));
    while !viewers[2].seen().is_over {
        let can_move = |viewer: &Viewer| next_action(&viewer.screen());
        let (place, text) =
            (0..2).find_map(|place| Some((place, can_move(&viewers[place])?))).unwrap();
        let mover = &mut viewers[place];
        let Some(request) = mover.act(action(&text), mover.serial(), &mut never_stop) else {
            continue;
        };
        send(&request, mover, &mut sitting);
        for (seat, viewer) in [Some(0), Some(1), None].into_iter().zip(&mut viewers) {
            send(&viewer.refresh(), viewer, &mut sitting);
            assert_eq!(viewer.seen().seat, seat);
            assert_eq!(viewer.is_playable(), seat.is_some() && viewer.seen().player == seat);
        }
        assert_eq!(offered(&viewers[2].screen()), [""; 0]);
    }
    let [ana, luis, watcher] = viewers.map(|viewer| viewer.screen().card.unwrap());
    assert!([&ana, &luis, &watcher].iter().all(|it| it.title.contains("ganan la partida")));
    assert!(ana.mood != luis.mood && watcher.mood == Mood::Neither);
    assert_eq!(ana.sums[0].terms, watcher.sums[0].terms);
}
