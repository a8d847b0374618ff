//! Past each limit the command refuses in one line, within a small cap on its memory.
#![cfg(target_os = "linux")]

use std::process::Command;

#[test]
fn each_limit_refuses_under_a_cap_on_memory() {
    for (line, cause) in [
        ("$0 play --size 99999x99999 --clicks 0,0", "20x20"),
        ("$0 play --clicks 0,0x1000000001", "1,000,000,000"),
        ("yes 0,0 | $0 play --clicks -", "1 MB"),
        ("yes {a: | head -c 900000 | $0 group --graph -", "32"),
        ("seq 50000 | sed 's/$/ -> s/' | $0 group --graph -", "200 vertices"),
        ("echo 'a -> s 1000001' | $0 group --graph -", "1,000,000"),
        ("echo 'a -> s' | $0 stabilize --graph - --chips a=1e13", "10^12"),
        ("$0 identity 16385", "16384"),
        ("$0 pile 9^999999", "digits"),
        ("$0 pile 200000001", "200000000"),
        ("$0 pile 2e8", "not enough memory"),
        ("$0 euclid 1e1000 3", "1000 digits"),
        ("yes 5 3 | $0 euclid", "64 MB"),
        ("$0 best --size 4 --steps 1001", "1000"),
    ] {
        let capped = format!("ulimit -v 250000; {line}");
        let output = Command::new("sh")
            .args(["-c", &capped, env!("CARGO_BIN_EXE_ten-steps")])
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        let own: Vec<&str> = said.lines().filter(|line| line.starts_with("ten-steps: ")).collect();
        assert!(
            output.status.code() == Some(2) && own.len() == 1 && own[0].contains(cause),
            "{line}: {said}"
        );
    }
}
