//! The cores and the memory that the process may use, which follow its container's limits.

use std::fs;
use std::path::Path;

const MIB: usize = 1 << 20;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub fn default_memory_mib() -> usize {
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    memory_mib_within(&groups, |file| fs::read_to_string(file).ok())
}

/// 1024, or three quarters of the tightest limit on this process's control groups, version 1 or 2.
fn memory_mib_within(groups: &str, read: impl Fn(&Path) -> Option<String>) -> usize {
    let own = groups.lines().filter_map(|line| line.split_once(":/")).map(|(_, path)| Path::new(path));
    let folders = own.flat_map(Path::ancestors).chain([Path::new("")]);
    let files = folders.flat_map(|folder| {
        [("/sys/fs/cgroup", "memory.max"), ("/sys/fs/cgroup/memory", "memory.limit_in_bytes")]
            .map(|(root, name)| Path::new(root).join(folder).join(name))
    });
    let limits = files.filter_map(|file| read(&file)?.trim().parse::<usize>().ok());
    limits.map(|bytes| bytes / MIB * 3 / 4).fold(1024, usize::min).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_memory_default_follows_the_tightest_control_group() {
        let mib = |groups, file: &str, limit: &str| {
            memory_mib_within(groups, |asked| (asked == Path::new(file)).then(|| format!("{limit}\n")))
        };
        assert_eq!(mib("0::/", "/sys/fs/cgroup/memory.max", "134217728"), 96);
        assert_eq!(mib("0::/", "/sys/fs/cgroup/memory.max", "max"), 1024);
        assert_eq!(mib("0::/a/b", "/sys/fs/cgroup/a/memory.max", "268435456"), 192);
        assert_eq!(mib("4:memory:/box/1", "/sys/fs/cgroup/memory/memory.limit_in_bytes", "134217728"), 96);
        assert_eq!(
            mib("4:memory:/", "/sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712"),
            1024
        );
    }
}
