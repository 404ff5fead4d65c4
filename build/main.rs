//! Renders static/lessons and static/glossary.md, so that the page downloads neither a Markdown nor a LaTeX parser.
//! The slides' links are compiled in, and their text becomes a file for each lesson. docs/teaching.md has the format.

mod glossary;
mod lesson;
mod prose;
mod question;
#[path = "../src/scenario/terms.rs"]
mod terms;
#[path = "../src/rooms/lesson/text.rs"]
mod text;

use std::{
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use glossary::Glossary;
use lesson::Lesson;

type Built<T> = Result<T, Box<dyn Error>>;

const GLOSSARY: &str = "static/glossary.md";
const LESSONS: &str = "static/lessons";

/// Writes a file of the site. It is as old as its source, so that Cargo runs this again only if it goes missing.
fn publish(path: &Path, content: &impl serde::Serialize, source: &Path) -> Built<()> {
    fs::write(path, postcard::to_allocvec(content)?)?;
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
        let lesson =
            Lesson::read(&fs::read_to_string(&path)?, &glossary).map_err(|error| format!("{name}: {error}"))?;
        write!(courses, "Course {{ id: {id:?}, title: {:?}, slides: &[", lesson.title)?;
        for slide in &lesson.slides {
            let lesson::Slide { name, number, links, .. } = slide;
            writeln!(courses, "CourseSlide {{ name: {name:?}, number: {number:?}, links: &{links:?} }},")?;
            slide.checks.iter().try_for_each(|check| writeln!(checks, "{check:?},"))?;
        }
        writeln!(courses, "] }},")?;
        let texts: Vec<_> = lesson.slides.iter().map(|slide| &slide.text).collect();
        publish(&site.join(format!("{id}.bin")), &texts, &path)?;
    }
    fs::write(out.join("courses.rs"), format!("&[{courses}]"))?;
    Ok(fs::write(out.join("checks.rs"), format!("&[{checks}]"))?)
}
