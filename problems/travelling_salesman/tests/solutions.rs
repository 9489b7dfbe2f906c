#[path = "../rules.rs"]
mod rules;

#[path = "../examples/on_the_engine.rs"]
#[expect(dead_code, reason = "the example has a `main`")]
mod on_the_engine;

use cases::{Case, Dice};
use pretty_assertions::assert_eq;
use rules::boj::read;

#[cases::each_approach(boj = small)]
mod approach {
    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn boj(case: &Case) {
        let output = cheapest_tour(&read(&case.input).unwrap()).unwrap().to_string();
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn any_roads_agree_with_brute_force() {
        check_on_any_roads(cheapest_tour);
    }

    #[test]
    fn refuses_what_is_past_the_limits() {
        for (roads, cause) in [
            (vec![vec![1; 13]; 13], "give 2 to 12 cities, not 13"),
            (vec![vec![1; 3]; 2], "give a square matrix"),
            (vec![vec![100_000_001; 2]; 2], "give fares up to 100,000,000"),
        ] {
            assert_eq!(cases::panic_message(|| cheapest_tour(&roads)), cause);
        }
    }
}

fn small(input: &str) -> Option<String> {
    let roads = read(input).unwrap();
    (roads.len() <= 7).then(|| brute_force(&roads).unwrap().to_string())
}

/// Lists all n! orders of the cities, and prices each as a loop.
fn brute_force(roads: &[Vec<u32>]) -> Option<u32> {
    let n = roads.len();
    let mut orders = vec![vec![]];
    for city in 0..n {
        let insert = |order: &[usize], at| [&order[..at], &[city], &order[at..]].concat();
        orders = orders.iter().flat_map(|order| (0..=city).map(|at| insert(order, at))).collect();
    }
    let fare = |from: usize, to: usize| Some(roads[from][to]).filter(|&fare| fare != 0);
    let cost = |order: &Vec<usize>| (0..n).map(|at| fare(order[at], order[(at + 1) % n])).sum();
    orders.iter().filter_map(cost).min()
}

/// These roads may allow no tour, though the judge's do.
fn check_on_any_roads(cheapest_tour: fn(&[Vec<u32>]) -> Option<u32>) {
    let mut dice = Dice::new(10971);
    for _ in 0..120 {
        let (n, dearest) = (dice.size(2..=6), dice.pick(&[2, 9, 99]));
        let roads = dice.list(n..=n, |dice| dice.list(n..=n, |dice| dice.int(0..=dearest) as u32));
        assert_eq!(cheapest_tour(&roads), brute_force(&roads), "{roads:?}");
    }
}

#[test]
fn the_example_on_the_engine_agrees_with_brute_force() {
    check_on_any_roads(|roads| on_the_engine::cheapest_tour(roads).map(|(cost, _)| cost));
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_travelling_salesman_paste");
    cases::check_main("boj", env!("CARGO_BIN_EXE_travelling_salesman"), paste, &[]);
}
