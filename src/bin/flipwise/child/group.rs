//! A program with all that it starts: a process group on Unix, and a job object on Windows.

use std::io;
use std::process::{Child, Command};

#[cfg(any(windows, test))]
use process_wrap::std::ChildWrapper;
#[cfg(unix)]
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use wait4::{ResUse, Wait4};

pub struct Group {
    #[cfg(unix)]
    leader: Child,
    #[cfg(windows)]
    job: Box<dyn ChildWrapper>,
    has_ended: bool,
}

#[cfg(unix)]
impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        // Orphans come here to be reaped, and not to a flipwise that is the first process of a container.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let leader = std::os::unix::process::CommandExt::process_group(&mut command, 0).spawn()?;
        Ok(Self { leader, has_ended: false })
    }

    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }

    /// The leader stays unreaped, or another process might take its id before the group is ended.
    pub fn leader_has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.leader)), options)?.is_some())
    }

    /// Ends every process, and tells how the leader ended and what it used.
    pub fn end(&mut self) -> io::Result<ResUse> {
        self.has_ended = true;
        let group = Pid::from_child(&self.leader);
        // These fail only when nothing is left to end. The leader may have moved to another group.
        let _ = process::kill_process_group(group, Signal::KILL);
        let _ = self.leader.kill();
        let usage = self.leader.wait4();
        while process::waitpgid(group, WaitOptions::empty()).is_ok() {}
        usage
    }
}

#[cfg(windows)]
impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        use process_wrap::std::{CommandWrap, JobObject, KillOnDrop};
        Ok(Self { job: CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn()?, has_ended: false })
    }

    pub fn leader(&mut self) -> &mut Child {
        leader_of(self.job.as_mut())
    }

    /// The job's own waiting would wait for its last process.
    pub fn leader_has_exited(&mut self) -> io::Result<bool> {
        Ok(self.leader().try_wait()?.is_some())
    }

    pub fn end(&mut self) -> io::Result<ResUse> {
        self.has_ended = true;
        let _ = self.job.start_kill();
        let _ = self.leader().kill();
        self.leader().wait4()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.has_ended {
            let _ = self.end();
        }
    }
}

/// Goes down through the wrappers.
#[cfg(any(windows, test))]
fn leader_of(job: &mut dyn ChildWrapper) -> &mut Child {
    use std::any::Any;
    let mut layer = job;
    while !(&*layer as &dyn Any).is::<Child>() {
        layer = layer.inner_mut();
    }
    (layer as &mut dyn Any).downcast_mut().expect("the loop ends at the child")
}

#[cfg(all(test, unix))]
mod tests {
    use std::any::Any;

    use process_wrap::std::{CommandWrap, KillOnDrop, ProcessGroup};

    use super::*;

    #[test]
    fn the_leader_is_found_under_two_wrappers_as_on_windows() {
        let mut command = CommandWrap::from(Command::new("true"));
        let mut group = command.wrap(KillOnDrop).wrap(ProcessGroup::leader()).spawn().unwrap();
        assert!(!(group.inner() as &dyn Any).is::<Child>());
        assert_eq!(group.id(), leader_of(group.as_mut()).id());
        assert!(group.wait().unwrap().success());
    }
}
