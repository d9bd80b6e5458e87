//! Writes instructions in ways that mean the same, and compress better.

use walrus::ir::{IfElse, Instr, InstrSeqId, InstrSeqType, Load, Store};
use walrus::{LocalFunction, Module};

pub fn shorten(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        shorten_in(function, function.entry_block());
    }
}

fn shorten_in(function: &mut LocalFunction, outer: InstrSeqId) {
    let mut rewritten = Vec::new();
    for (mut instruction, place) in std::mem::take(&mut function.block_mut(outer).instrs) {
        inside(&instruction).into_iter().for_each(|inner| shorten_in(function, inner));
        // Engines ignore the hint of an access's alignment.
        if let Instr::Load(Load { arg, .. }) | Instr::Store(Store { arg, .. }) = &mut instruction {
            arg.align = 1;
        }
        // LLVM's `block A br_if B end` becomes `A if else B end`, as walrus always writes an `else`.
        if let Instr::Block(block) = &instruction
            && let Some(exit) = first_exit(function, block.seq)
        {
            let alternative = block.seq;
            rewritten.extend(function.block_mut(alternative).instrs.drain(..=exit).take(exit));
            let consequent = function.builder_mut().dangling_instr_seq(None).id();
            instruction = IfElse { consequent, alternative }.into();
        }
        rewritten.push((instruction, place));
    }
    function.block_mut(outer).instrs = rewritten;
}

/// The place of the first branch out of a block that gives no value, if it is the block's own `br_if`.
fn first_exit(function: &LocalFunction, id: InstrSeqId) -> Option<usize> {
    let block = Some(function.block(id)).filter(|it| it.ty == InstrSeqType::Simple(None))?;
    let first = block.instrs.iter().position(|(it, _)| leaves(function, it, id))?;
    block.instrs[first].0.is_br_if().then_some(first)
}

fn leaves(function: &LocalFunction, instruction: &Instr, block: InstrSeqId) -> bool {
    match instruction {
        Instr::Br(branch) => branch.block == block,
        Instr::BrIf(branch) => branch.block == block,
        Instr::BrTable(table) => table.default == block || table.blocks.contains(&block),
        _ => (inside(instruction).into_iter())
            .flat_map(|inner| &function.block(inner).instrs)
            .any(|(it, _)| leaves(function, it, block)),
    }
}

fn inside(instruction: &Instr) -> Vec<InstrSeqId> {
    match instruction {
        Instr::Block(block) => vec![block.seq],
        Instr::Loop(block) => vec![block.seq],
        Instr::IfElse(choice) => vec![choice.consequent, choice.alternative],
        _ => Vec::new(),
    }
}
