//! Simulated annealing over drafts.

use std::ops::ControlFlow;

use super::draft::Draft;
use super::random::Random;

/// Makes one run of small changes to `draft`, keeping those that raise its `merit` and, less and
/// less often, some that lower it. `merit` is the logarithm of a score, so that the same
/// temperatures suit any points table and dictionary. It can end the run with a value.
pub(super) fn anneal<B>(
    draft: &mut Draft<'_>,
    random: &mut Random,
    mut merit: impl FnMut(&Draft<'_>) -> ControlFlow<B, f64>,
) -> ControlFlow<B> {
    let mut current = merit(draft)?;
    let cells = draft.size.area() as f64;
    let steps = if draft.free.is_empty() { 0 } else { (24.0 * cells * cells) as u64 };
    let (hot, cold) = (1.1 / cells, 0.2 / cells);
    let mut kept = draft.pieces.clone();
    for step in 0..steps {
        draft.change(random);
        if draft.pieces == kept {
            continue;
        }
        let temperature = hot + (cold - hot) * step as f64 / steps as f64;
        let changed = merit(draft)?;
        if changed >= current + temperature * libm::log(random.fraction()) {
            current = changed;
            kept.clone_from(&draft.pieces);
        } else {
            draft.pieces.clone_from(&kept);
        }
    }
    ControlFlow::Continue(())
}

/// A score's logarithm, computed alike on every machine.
pub(super) fn merit(score: u64) -> f64 {
    libm::log(score as f64 + 1.0)
}
