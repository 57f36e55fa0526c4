//! Sorting for short lists. The standard sort would add 8 KiB to the browser app for each use.

/// It is stable, and takes a time that grows with the square of the length.
pub fn sort_by_key<T, Key: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> Key) {
    for next in 1..items.len() {
        let own = key(&items[next]);
        let place = items[..next].partition_point(|earlier| key(earlier) <= own);
        (place..next).rev().for_each(|at| items.swap(at, at + 1));
    }
}
