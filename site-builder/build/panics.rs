//! Takes out of a module what only a panic would use. The games' panic handler is a bare trap, so
//! nothing ever reads a message or a source path, but stable Rust cannot be told to leave them out.

use std::collections::HashSet;

use walrus::ir::{self, Instr, InstrSeq, VisitorMut};
use walrus::{ConstExpr, DataKind, FunctionId, Module};

/// Parts of the names of the functions that begin a panic. None of them returns.
const PANICKERS: [&str; 9] = [
    "4core9panicking",
    "4core4cell22panic",
    "4core4cell30panic",
    "slice_index_fail",
    "assert_failed",
    "7raw_vec12handle_error",
    "capacity_overflow",
    "handle_alloc_error",
    "wasm_bindgen9throw_str",
];

/// The texts of panics, between what they fill in. A test names any that is missing.
const MESSAGES: &str = "slice index starts at | but ends at |index out of bounds: the len is \
    | but the index is |range start index |range end index | out of range for slice of length \
    |insertion index (is |swap_remove index (is |removal index (is |) should be <= len (is \
    |) should be < len (is |assertion failed: self.is_char_boundary(new_len)|assertion failed: self.furthest < slots.len()|mid > len\
    |wrong length|capacity overflow|attempt to divide by zero|attempt to calculate the remainder with a divisor of zero\
    |attempt to divide with overflow|attempt to calculate the remainder with overflow\
    |closure invoked recursively or after being dropped|Tried to shrink to a larger capacity\
    |called `Option::unwrap_throw()` on a `None` value|internal error: entered unreachable code\
    |assertion `left | right` failed|`at` split index (is |dest is out of bounds\
    |called `Option::unwrap()` on a `None` value|assertion failed: self.peeked.is_none()\
    |assertion failed: datacodewordslen <= rawcodewords|assertion failed: range.contains(&x) && range.contains(&y)\
    |assertion failed: usize::from(len) <= usize::MAX - self.length|assertion failed: len <= 31 && val >> len == 0\
    |assertion failed: bitlength == 0 | (bitlength - 1) / 8 < data.len()\
    |: The JS binding should only ever produce a valid value or the specific 'invalid' value";

pub fn remove(module: &mut Module) {
    let panics = |name: &String| PANICKERS.iter().any(|part| name.contains(part));
    let panickers = module.funcs.iter().filter(|function| function.name.iter().any(panics));
    let mut traps = Traps(panickers.map(|function| function.id()).collect());
    for (_, function) in module.funcs.iter_local_mut() {
        ir::dfs_pre_order_mut(&mut traps, function, function.entry_block());
    }
    for segment in Vec::from_iter(module.data.iter().map(|segment| segment.id())) {
        let segment = module.data.get_mut(segment);
        if let DataKind::Active { offset: ConstExpr::Value(ir::Value::I32(base)), .. } =
            segment.kind
        {
            blank_locations(&mut segment.value, base as usize);
            blank_messages(&mut segment.value);
        }
    }
}

/// Turns each call of these functions into a trap.
struct Traps(HashSet<FunctionId>);

impl VisitorMut for Traps {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let panics = |it: &Instr| matches!(it, Instr::Call(call) if self.0.contains(&call.func));
        let Some(call) = block.instrs.iter().position(|(it, _)| panics(it)) else { return };
        // What only builds its arguments goes with it.
        let has_effect = |it: &Instr| {
            use Instr::*;
            !matches!(
                it,
                Const(_)
                    | LocalGet(_)
                    | LocalSet(_)
                    | LocalTee(_)
                    | GlobalGet(_)
                    | Load(_)
                    | Store(_)
                    | Binop(_)
                    | Unop(_)
                    | Select(_)
            )
        };
        let kept = block.instrs[..call].iter().rposition(|(it, _)| has_effect(it));
        block.instrs.truncate(kept.map_or(0, |last| last + 1));
        block.instrs.push((ir::Unreachable {}.into(), Default::default()));
    }
}

/// A `Location` is four words: the address and length of a path that ends in `.rs` and a zero, and
/// a line and a column. Zeros cost next to nothing once gzipped, and move no address.
fn blank_locations(data: &mut [u8], base: usize) {
    let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| data[at + byte])) as usize;
    let mut blanks = Vec::new();
    for at in (0..data.len().saturating_sub(15)).step_by(4) {
        let Some(start) = word(at).checked_sub(base) else { continue };
        let path = start..start + word(at + 4) + 1;
        if data.get(path.clone()).is_some_and(|it| it.ends_with(b".rs\0") && is_path(it)) {
            blanks.extend([path, at..at + 16]);
        }
    }
    blanks.into_iter().for_each(|range| data[range].fill(0));
}

fn is_path(terminated: &[u8]) -> bool {
    terminated[..terminated.len() - 1].iter().all(|&byte| byte >= b' ')
}

fn blank_messages(data: &mut [u8]) {
    for message in MESSAGES.split('|').map(str::as_bytes) {
        while let Some(at) = data.windows(message.len()).position(|it| it == message) {
            data[at..at + message.len()].fill(0);
        }
    }
}
