//! Compiles a source file once, with the options that judges use, in a folder of its own.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use flipwise::say;
use tempfile::TempDir;

use super::diagnose::set_up_failure;
use super::java;
use super::language::Language;
use crate::child::{Folder, Program, RunLimits};
use crate::exit::Failure;

const JUDGE_MACROS: [&str; 2] = ["-DONLINE_JUDGE", "-DBOJ"];
/// On Windows the size of the stack is written into the program.
const WINDOWS_STACK_BYTES: u32 = 256 << 20;
const LEAST_JAVA_HEAP_KIB: u64 = 16 << 10;
/// Under another locale, Java can find no class with a Korean name.
const JAVA_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");
/// It also names the interpreter, so that no run pays for a launcher.
const CHECK_PYTHON: &str = "import py_compile, sys
try: py_compile.compile('Main.py', doraise=True)
except py_compile.PyCompileError as error: sys.exit(error.msg)
print(sys.executable)";

pub struct SourceFile<'a> {
    pub path: &'a Path,
    pub language: Language,
    pub text: String,
}

impl SourceFile<'_> {
    /// What the copy of a C or C++ source is called.
    pub fn name_for_gcc(&self) -> &'static str {
        if self.language == Language::C { "Main.c" } else { "Main.cpp" }
    }
}

/// The folder holds the compiled program until this is dropped.
pub struct Build<'a> {
    pub source: &'a SourceFile<'a>,
    folder: TempDir,
}

impl<'a> Build<'a> {
    pub fn new(source: &'a SourceFile<'a>) -> Result<Self, Failure> {
        let folder = TempDir::with_prefix("flipwise-build-").map_err(|error| say!("stress-no-scratch", error))?;
        Ok(Self { source, folder })
    }

    pub fn compile(&self, limits: RunLimits) -> Result<Program, Failure> {
        let program = |command, script| Program::new(command, Folder::Scratch { script, has_input: true }, limits);
        Ok(match self.source.language {
            Language::C | Language::Cpp | Language::Cpp20 => program(self.with_gcc(&["-O2"])?, None),
            Language::Rust => {
                self.run_tool("Main.rs", words(&["--edition=2021", "-O", "-Awarnings", "Main.rs"]))?;
                program(vec![self.executable().into()], None)
            }
            Language::Java => {
                let environment = vec![(JAVA_LOCALE.0.into(), JAVA_LOCALE.1.into())];
                Program { environment, ..program(self.with_javac(limits.memory)?, None) }
            }
            Language::Python | Language::Pypy => {
                let interpreter = self.run_tool("Main.py", words(&["-X", "utf8", "-c", CHECK_PYTHON]))?;
                let interpreter = interpreter.lines().last().unwrap_or(self.source.language.tool().0);
                program(words(&[interpreter, "-X", "utf8", "-W", "ignore", "Main.py"]), Some(self.file("Main.py")))
            }
            Language::Javascript => {
                self.run_tool("Main.js", words(&["--check", "Main.js"]))?;
                let mut command = words(&["node", "Main.js"]);
                // Only on Unix can the real stack be made as large.
                if cfg!(unix) {
                    command.insert(1, "--stack-size=60000".into());
                }
                program(command, Some(self.file("Main.js")))
            }
        })
    }

    /// The command that runs a C or C++ source. It replaces what was compiled before.
    pub fn with_gcc(&self, options: &[&str]) -> Result<Vec<OsString>, Failure> {
        let name = self.source.name_for_gcc();
        let standard = match self.source.language {
            Language::C => "-std=gnu11",
            Language::Cpp20 => "-std=gnu++20",
            _ => "-std=gnu++17",
        };
        let mut arguments = words(options);
        arguments.extend(words(&[standard, "-w", name, "-lm", "-o", "Main"]));
        arguments.extend(words(&JUDGE_MACROS));
        // The user's own headers are beside the original.
        if let Some(home) = std::path::absolute(self.source.path).ok().as_deref().and_then(Path::parent) {
            arguments.extend(["-iquote".into(), home.into()]);
        }
        if cfg!(windows) {
            arguments.push(format!("-Wl,--stack,{WINDOWS_STACK_BYTES}").into());
        }
        self.run_tool(name, arguments)?;
        Ok(vec![self.executable().into()])
    }

    fn with_javac(&self, memory: Option<u64>) -> Result<Vec<OsString>, Failure> {
        let outline = java::outline(&self.source.text);
        let name = format!("{}.java", outline.public_type.as_deref().unwrap_or("Main"));
        let options = ["-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", &name];
        self.run_tool(&name, words(&options))?;
        let main_class = outline.main_class.ok_or_else(|| say!("stress-no-main", file = self.source.path.display()))?;
        let mut command = words(&["java", "-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"]);
        command.extend(JUDGE_MACROS.map(|name| format!("{name}=1").into()));
        // A heap that starts small grows with what is kept, so garbage does not count against the limit.
        if let Some(heap) = memory.map(|bytes| LEAST_JAVA_HEAP_KIB.max(bytes >> 10)) {
            command.extend([format!("-Xms{}k", heap / 8).into(), format!("-Xmx{heap}k").into()]);
        }
        command.extend(["-cp".into(), self.folder.path().into(), main_class.into()]);
        Ok(command)
    }

    /// Writes the source under this name, and returns what the language's tool printed.
    fn run_tool(&self, name: &str, arguments: Vec<OsString>) -> Result<String, Failure> {
        std::fs::write(self.file(name), &self.source.text).map_err(|error| say!("stress-no-scratch", error))?;
        let (tool, package) = self.source.language.tool();
        let mut command = Command::new(tool);
        command.args(arguments).current_dir(self.folder.path()).stdin(Stdio::null());
        command.envs((self.source.language == Language::Java).then_some(JAVA_LOCALE));
        let shown = self.source.path.display().to_string();
        let output = command.output().map_err(|error| match error.kind() {
            ErrorKind::NotFound => say!("stress-no-tool", file = shown, tool, package),
            _ => say!("stress-cannot-run", name = tool, error),
        })?;
        if output.status.success() {
            return Ok(String::from_utf8_lossy(&output.stdout).into());
        }
        let said = String::from_utf8_lossy(&output.stderr).replace(&*self.file(name).to_string_lossy(), name);
        Err(set_up_failure(say!("stress-no-compile", tool, file = shown), &said.replace(name, &shown)))
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn executable(&self) -> PathBuf {
        self.file("Main").with_extension(std::env::consts::EXE_EXTENSION)
    }
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(Into::into).collect()
}
