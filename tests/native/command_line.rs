use std::{
    io::Write,
    process::{Command, Stdio},
};

/// Exit status, standard output and standard error.
pub fn unseen(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_unseen"));
    command.arg("run").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let done = child.wait_with_output().unwrap();
    (done.status.code().unwrap(), String::from_utf8(done.stdout).unwrap(), String::from_utf8(done.stderr).unwrap())
}

#[test]
fn prints_every_moment_and_a_summary_whatever_the_link_shows() {
    let expected = r#"{"i":0,"printed":null,"output":"11","crucial":true,"mistake":false}
{"i":1,"printed":"11","output":"01","crucial":true,"mistake":true}
{"i":2,"printed":"10","output":null,"crucial":false,"mistake":false}
{"mistakes":1,"bound":2}
"#;
    let link = "https://example.org/#/generate?n=2&language=x1&at=1&v=1";
    assert_eq!(unseen(&[link], ""), (0, expected.into(), String::new()));
    assert_eq!(unseen(&["-"], &format!("\u{feff}{link}\r\n")).1, expected);
    assert_eq!(unseen(&[link, "--summary"], "").1, "{\"mistakes\":1,\"bound\":2}\n");
    assert_eq!(unseen(&[link, "--summary", "--moments", "0"], "").1, "{\"mistakes\":0,\"bound\":2}\n");
}

#[test]
fn a_hundred_thousand_moments_at_length_64() {
    let link = "#/generate?n=64&language=x1+or+x2&v=1";
    let (status, out, _) = unseen(&[link, "--moments", "100000"], "");
    assert_eq!((status, out.lines().count()), (0, 100_002));
    assert!(out.ends_with(",\"bound\":64}\n"));
    assert!(unseen(&[link], "").2.contains("--moments"));
}

#[test]
fn an_integer_past_2_to_the_53_is_a_string() {
    let out = unseen(&["#/generate?n=64&language=atleast(32)&v=1", "--summary", "--moments", "1"], "").1;
    assert_eq!(out, format!("{{\"mistakes\":0,\"bound\":\"{}\"}}\n", 1_777_090_076_065_542_336u128 * 64));
}

#[test]
fn bad_input_is_one_message_and_status_2() {
    for link in
        ["#/generate?language=x1", "#/generate?language=x1+or&v=1", "#/generate?n=3&language=x1&words=a2.111&v=1"]
    {
        let (status, out, error) = unseen(&[link], "");
        assert_eq!((status, out.as_str(), error.lines().count()), (2, "", 1), "{link}");
    }
}

#[test]
fn a_chart_has_the_numbers_that_the_page_exports() {
    for (link, chart, header) in [
        ("#/feedback?example=sample&v=1", "risk", "m,error,bound"),
        ("#/generate?example=race&at=6&v=1", "mistakes", "generator,i,mistakes"),
        ("#/agnostic?example=appendix-a&v=1", "candidates", "n,index,success"),
    ] {
        let scene = crate::support::scene(link);
        let view = crate::support::all_views(&*scene).into_iter().find(|view| view.name == chart).unwrap();
        let mut exported = Vec::new();
        scene.numbers(view).unwrap().write_csv(&mut exported).unwrap();
        let printed = unseen(&[link, "--chart", chart, "--format", "csv"], "").1;
        assert!(printed.starts_with(header) && printed.lines().count() > 2, "{printed}");
        assert_eq!(printed.as_bytes(), exported);
    }
    assert!(unseen(&["#/generate", "--chart", "pie"], "").2.contains("It has mistakes"));
}

#[test]
fn marks_a_file_row_for_row() {
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("answers.csv");
    std::fs::write(&file, "name;link\nAl;#/board?goal=2&moves=e0&v=1\nBo;#/board?goal=2&mo\n").unwrap();
    let done =
        Command::new(env!("CARGO_BIN_EXE_unseen")).args(["mark", "#/board?goal=2&v=1"]).arg(&file).output().unwrap();
    let marks = String::from_utf8(done.stdout).unwrap();
    let scores: Vec<_> = marks.lines().map(|line| line.split(',').nth(2).unwrap()).collect();
    assert_eq!((done.status.code(), scores), (Some(0), vec!["score", "1", "0"]));
}

#[test]
#[cfg(not(feature = "python"))]
fn code_without_the_feature_gives_the_install_command() {
    let (status, out, error) = unseen(&["--code", "static/templates/starter.py", "#/generate?language=x1&v=1"], "");
    assert_eq!((status, out.as_str()), (2, ""));
    assert!(error.contains("cargo install --locked --path . --features python"), "{error}");
}

fn printed(arguments: &[&str]) -> String {
    let done = Command::new(env!("CARGO_BIN_EXE_unseen")).args(arguments).output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap()
}

#[test]
fn search_prints_a_link_with_the_worst_order() {
    let line = printed(&["search", "--seconds", "600", "#/generate?n=3&language=x1&v=1"]);
    assert!(
        line.starts_with(r##"{"mistakes":1,"exact":true,"bound":3,"link":"#/generate?n=3&language=x1&words=111."##),
        "{line}"
    );
}

#[test]
fn the_sweep_and_a_run_are_the_csv_that_the_page_exports() {
    use unseen::{
        export,
        scenario::{Export, Format},
    };
    let mut page = crate::page::Page::open("#/solve?n=2&family=x1%3B+x2&v=1");
    page.study();
    let link = page.link();
    let data = Export { findings: page.session().findings().clone(), ..Export::new(&link, Format::Csv) };
    let sweep = export::file(&data.clone().of(unseen::rooms::solve::views::SWEEP)).unwrap();
    assert!(sweep.starts_with("family,n,generator,worst,exact\nx1; x2,2,monotone,1,true\n"), "{sweep}");
    assert_eq!(printed(&["sweep", "--format", "csv", &link]), sweep);
    assert_eq!(printed(&["sweep", &link]).lines().count(), sweep.lines().count() - 1);
    assert_eq!(printed(&["run", "--format", "CSV", &link]), export::file(&data).unwrap());
}
