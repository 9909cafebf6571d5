//! What a judge would refuse in a source file, whatever it prints.

use flipwise::judge::Problem;
use flipwise::say;

use super::build::SourceFile;
use super::java;
use super::language::Language;
use crate::child::{Ending, Folder, Program};

/// The first input is so plain that a program may be right on it without reading anything.
const INPUTS_COMPARED: usize = 4;

/// A sentence for each rule.
pub fn broken(problem: Problem, source: &SourceFile, program: &Program) -> Result<Vec<String>, String> {
    let Some(class) = problem.java_class() else { return Ok(Vec::new()) };
    let mut rules = Vec::new();
    if source.language == Language::Java {
        rules = java::outline(&source.text).broken_rules(class);
    }
    if source.text.contains("txt") && needs_input_file(problem, program)? {
        rules.push(say!("stress-reads-file"));
    }
    Ok(rules)
}

/// The name in the source proves nothing: it may be in a comment, or be used only where the file exists. So the
/// program is run without the file too, as on the judge.
fn needs_input_file(problem: Problem, program: &Program) -> Result<bool, String> {
    let mut as_on_the_judge = program.clone();
    if let Folder::Scratch { has_input, .. } = &mut as_on_the_judge.folder {
        *has_input = false;
    }
    for input in problem.inputs(0).take(INPUTS_COMPARED) {
        let with_file = program.run(&input)?;
        match with_file.ending {
            Ending::Finished => {}
            Ending::Crashed { .. } => continue,
            // More such runs would only keep the user waiting for the report.
            Ending::OverTime | Ending::Stalled | Ending::OverMemory => break,
        }
        let without = as_on_the_judge.run(&input)?;
        if without.ending != Ending::Finished || without.output != with_file.output {
            return Ok(true);
        }
    }
    Ok(false)
}
