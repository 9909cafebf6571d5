use std::io::{self, Write};
use std::path::PathBuf;

use flipwise::judge::Problem;
use flipwise::practice::{Frame, Lesson, Method, Teaching};
use flipwise::request::flags;
use flipwise::request::jobs::Learned;
use flipwise::{Limits, say};

use super::judge::print_list;
use crate::exit::{Exit, Outcome};
use crate::flags::EncodingFlag;
use crate::input::InputFile;
use crate::output::{Output, paragraph};

const EXAMPLES: &str = "\
Every problem has a statement, a sample and three hints. boj-14939, boj-25376 and swea-1220 also have
the method, the mistakes and the programs.

Examples:
  flipwise learn 14939
  flipwise learn 14939 --hint 1 --locale ko
  flipwise learn boj-25376 --method input.txt
  flipwise learn swea-1220 --program java > Solution.java";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The judge and its number for the problem, or the number alone [default: list them]
    #[arg(value_parser = flags::problem_name())]
    problem: Option<String>,
    /// Show the hints up to this one
    #[arg(long, value_name = "1..3", value_parser = clap::value_parser!(u8).range(1..=3), requires = "problem")]
    hint: Option<u8>,
    /// Run the textbook method step by step, on the sample or on this file; - is standard input
    #[arg(long, value_name = "INPUT", requires = "problem")]
    method: Option<Option<PathBuf>>,
    /// List the usual mistakes, each with a tiny input
    #[arg(long, requires = "problem")]
    mistakes: bool,
    /// Print a reference program alone
    #[arg(long, value_name = "LANGUAGE", value_parser = ["python", "cpp", "java"], requires = "problem")]
    #[arg(conflicts_with_all = ["hint", "method", "mistakes", "json"])]
    program: Option<String>,
    /// Print the whole lesson as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    encoding: EncodingFlag,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let Some(name) = &self.problem else { return print_list(out, self.json) };
        let problem: Problem = name.parse()?;
        let learned = match &self.method {
            Some(Some(path)) => {
                let setup = self.encoding.setup(Limits::new())?;
                InputFile::new(Some(path)).read(&setup, |input| Learned::of(problem, Some(input), None))?
            }
            _ => Learned::of(problem, None, None)?,
        };
        let wants_teaching = self.method.is_some() || self.mistakes || self.program.is_some();
        let teaching = wants_teaching.then(|| learned.lesson.whole()).transpose()?;
        match (&self.program, teaching) {
            _ if self.json => out.json_line(&learned)?,
            (Some(language), Some(teaching)) => write!(out, "{}", source_in(language, teaching))?,
            _ => self.print(out, &learned, teaching)?,
        }
        Ok(Exit::Yes)
    }

    fn print(&self, out: &mut Output, learned: &Learned, teaching: Option<&Teaching>) -> io::Result<()> {
        let lesson = &learned.lesson;
        out.heading(&format!("{}  {}", lesson.problem, lesson.title))?;
        for (hint, number) in lesson.hints.iter().zip(1..=self.hint.unwrap_or(0)) {
            out.section(&say!("learn-hint", number), paragraph(hint))?;
        }
        let Some((teaching, method)) = teaching.zip(learned.method.as_ref()) else {
            return if self.hint.is_none() { print_statement(out, lesson) } else { Ok(()) };
        };
        if let Some(input) = &self.method {
            out.section(&say!("learn-naive"), paragraph(&teaching.naive))?;
            out.section(&say!("learn-idea"), paragraph(&teaching.idea))?;
            let title = if input.is_some() { say!("learn-steps-input") } else { say!("learn-steps-sample") };
            print_method(out, &title, method)?;
            out.section(&say!("learn-program"), source_in("python", teaching).lines())?;
            let others = [("--program cpp", say!("learn-next-cpp")), ("--program java", say!("learn-next-java"))];
            print_next(out, others.map(|(flag, gives)| (format!("learn {} {flag}", lesson.problem), gives)))?;
        }
        if self.mistakes { print_mistakes(out, teaching) } else { Ok(()) }
    }
}

fn source_in(language: &str, teaching: &Teaching) -> &'static str {
    teaching.programs.iter().find(|program| program.language == language).expect("a lesson has all three").source
}

fn print_statement(out: &mut Output, lesson: &Lesson) -> io::Result<()> {
    writeln!(out, "\n{}", paragraph(&lesson.statement).join("\n"))?;
    out.section(&say!("learn-input"), paragraph(&lesson.input))?;
    out.section(&say!("learn-output"), paragraph(&lesson.output))?;
    out.section(&say!("learn-limits-title"), paragraph(&lesson.limits))?;
    out.section(&say!("learn-sample-input"), lesson.sample.input.lines())?;
    out.section(&say!("learn-sample-output"), lesson.sample.output.lines())?;
    out.section(&say!("learn-why"), paragraph(&lesson.sample.reason))?;

    let problem = lesson.problem;
    let mut next = vec![(format!("learn {problem} --hint 1"), say!("learn-next-hint"))];
    if lesson.teaching.is_some() {
        next.push((format!("learn {problem} --method"), say!("learn-next-method")));
        next.push((format!("learn {problem} --mistakes"), say!("learn-next-mistakes")));
    }
    next.push((format!("stress {problem} main.cpp"), say!("learn-next-stress")));
    print_next(out, next)
}

/// Commands, each with what it gives.
fn print_next(out: &mut Output, commands: impl IntoIterator<Item = (String, String)>) -> io::Result<()> {
    let lines = commands.into_iter().map(|(words, gives)| format!("flipwise {words:<32} # {gives}"));
    out.section(&say!("learn-next"), lines)
}

fn print_method(out: &mut Output, title: &str, method: &Method) -> io::Result<()> {
    let has_boards = method.steps.iter().any(|step| matches!(step.frame, Frame::Board { .. }));
    let mut lines: Vec<String> = has_boards.then(|| say!("learn-legend")).into_iter().collect();
    for step in &method.steps {
        lines.extend(paragraph(&step.text));
        lines.extend(step.drawing.iter().flat_map(|drawing| drawing.lines()).map(|line| format!("    {line}")));
    }
    out.section(title, lines)?;
    out.section(&say!("learn-output"), method.output.lines())?;
    out.section(&say!("learn-cost"), paragraph(&method.cost))
}

fn print_mistakes(out: &mut Output, teaching: &Teaching) -> io::Result<()> {
    for (mistake, number) in teaching.mistakes.iter().zip(1..) {
        writeln!(out)?;
        out.heading(&format!("{number}. {}", mistake.name))?;
        writeln!(out, "{}", paragraph(&mistake.remedy).join("\n"))?;
        let texts = [
            (say!("learn-input"), &mistake.input),
            (say!("learn-right"), &mistake.expected),
            (say!("learn-wrong"), &mistake.actual),
        ];
        for (title, text) in texts {
            write!(out, "  {title}:\n{}", textwrap::indent(text, "    "))?;
        }
    }
    Ok(())
}
