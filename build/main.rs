//! Renders static/lessons and static/glossary.md, so that a course opens without the worker.
//! The slides' links are compiled in, and their text becomes a file for each lesson. docs/teaching.md has the format.

mod glossary;
#[path = "../src/rooms/lesson/markdown/mod.rs"]
mod markdown;
#[path = "../src/scenario/terms.rs"]
mod terms;
#[path = "../src/rooms/lesson/text.rs"]
mod text;

use std::{
    env,
    error::Error,
    fmt::{self, Write},
    fs,
    path::{Path, PathBuf},
};

use glossary::Glossary;
use markdown::{Check, Rendered};

type Built<T> = Result<T, Box<dyn Error>>;

const GLOSSARY: &str = "static/glossary.md";
const LESSONS: &str = "static/lessons";

/// Writes a file of the site. It is as old as its source, so that Cargo runs this again only if it goes missing.
fn publish(path: &Path, content: &impl serde::Serialize, source: &Path) -> Built<()> {
    fs::write(path, postcard::to_vec(content)?)?;
    fs::File::options().write(true).open(path)?.set_modified(fs::metadata(source)?.modified()?)?;
    println!("cargo::rerun-if-changed={}", path.display());
    Ok(())
}

fn main() -> Built<()> {
    println!("cargo::rerun-if-changed={LESSONS}");
    println!("cargo::rerun-if-changed={GLOSSARY}");
    println!("cargo::rerun-if-env-changed=UNSEEN_LESSONS");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let site = env::var("UNSEEN_LESSONS").map_or(out.clone(), PathBuf::from);
    fs::create_dir_all(&site)?;
    println!("cargo::rustc-env=LESSON_TEXTS={}", site.display());

    let source = fs::read_to_string(GLOSSARY)?;
    let glossary = Glossary::read(&source)?;
    publish(&site.join("glossary.bin"), &glossary.entries, Path::new(GLOSSARY))?;
    fs::write(out.join("terms.rs"), format!("&{:?}", glossary.spellings))?;

    let mut paths = fs::read_dir(LESSONS)?.map(|entry| Ok(entry?.path())).collect::<Built<Vec<_>>>()?;
    paths.sort();
    let mut courses = String::new();
    let mut checks = String::new();
    for path in paths {
        let name = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
        let (_, id) = name.split_once('-').ok_or("a lesson's file is named NUMBER-ID.md")?;
        let source = fs::read_to_string(&path)?;
        let lesson = markdown::lesson(&source, &glossary.spellings)?;
        if let Some(fault) = lesson.faults.first() {
            return Err(format!("{name}: {fault}").into());
        }
        write_course(&mut courses, id, &lesson)?;
        write_checks(&mut checks, &lesson)?;
        publish(&site.join(format!("{id}.bin")), &lesson.slides, &path)?;
        publish(&site.join(format!("{id}-source.bin")), &source, &path)?;
    }
    fs::write(out.join("courses.rs"), format!("&[{courses}]"))?;
    Ok(fs::write(out.join("checks.rs"), format!("&[{checks}]"))?)
}

fn write_course(code: &mut String, id: &str, lesson: &Rendered) -> fmt::Result {
    write!(code, "Course {{ id: {id:?}, title: {:?}, slides: &[", lesson.title)?;
    let is_numbered = lesson.names.iter().any(|(_, number)| number.is_some());
    for (steps, (name, number)) in lesson.steps.chunk_by(|a, b| a.slide == b.slide).zip(&lesson.names) {
        let number = if is_numbered { *number } else { Some(steps[0].slide as u32 + 1) };
        let links: Vec<&String> = steps.iter().map(|step| &step.link).collect();
        writeln!(code, "CourseSlide {{ name: {name:?}, number: {number:?}, links: &{links:?} }},")?;
    }
    writeln!(code, "] }},")
}

fn write_checks(code: &mut String, lesson: &Rendered) -> fmt::Result {
    for Check { value, place, link, step } in &lesson.checks {
        let is_shown = link.is_empty();
        let link = if is_shown { &lesson.steps[*step].link } else { link };
        writeln!(code, "Check {{ value: {value:?}, place: {place:?}, link: {link:?}, is_shown: {is_shown} }},")?;
    }
    Ok(())
}
