//! A user's own lesson: its Markdown is rendered like a course's, is harmless, and can be edited.

use std::rc::Rc;

use unseen::{
    Link, Options,
    engine::random::Random,
    rooms::{
        Scenario, Spec,
        lesson::{COURSES, Edit, Lesson, Outline, markdown, text::SlideText},
    },
    scenario::Command,
    state::Input,
};

use crate::{page::Page, support::*};

fn link(text: &str) -> String {
    Link::from(Spec::Lesson(Lesson::own(text, true))).fragment()
}

fn outline(link: &str) -> Rc<Outline> {
    let Scenario::Lesson(lesson) = prepared(link) else { unreachable!() };
    lesson.ready
}

fn html(text: &str) -> String {
    let slides = markdown::lesson(text, &[]).unwrap().slides;
    let mut all = String::new();
    for slide in slides {
        all += &slide.heading;
        for step in slide.steps {
            all += &step.html;
            if let Some(question) = step.question {
                all.extend([question.prompt, question.otherwise]);
                all.extend(question.answers.into_iter().flat_map(|answer| [answer.label, answer.reason]));
            }
        }
    }
    all
}

#[test]
fn a_copy_of_a_course_is_that_course() {
    for course in COURSES {
        let file = |name: &str| std::fs::read(format!("{}/{}{name}.bin", env!("LESSON_TEXTS"), course.id)).unwrap();
        let source: String = postcard::from_bytes(&file("-source")).unwrap();
        let texts: Vec<SlideText> = postcard::from_bytes(&file("")).unwrap();
        for saved in [source.clone(), format!("\u{feff}{}", source.replace('\n', "\r\n"))] {
            let copy = outline(&link(&saved));
            assert_eq!((&*copy.title, copy.texts.as_deref()), (course.title, Some(&texts)));
            assert!(copy.steps.iter().map(|step| &step.link).eq(course.links()));
        }
    }
}

#[test]
fn markdown_is_read_as_people_write_it() {
    let text = "Before any heading.\n## Two\nA line\n---\nmore\n```\nhttps://example.org/a/#/board?goal=3&v=1\n```\n> ## quoted\n> ---\n";
    let lesson = outline(&link(text));
    assert_eq!(Vec::from_iter(lesson.steps.iter().map(|step| step.slide)), [0, 1, 1]);
    assert_eq!(lesson.steps[2].link, "#/board?panels=main&goal=3&v=1");
    assert_eq!(outline(&link("")).steps.len(), 1);
    assert_eq!(html("## Words over {0,1}"), "Words over {0,1}");
    assert!(html("```\n#/board\n```\n---\n```\nfor w in L: x = w\n```").contains("for w in L"));
    let question = "> Q\n>\n> - [x] Yes| because\n\ntext\n\n";
    assert!(!html(question).contains('|') && html(&question.repeat(2)).matches("because").count() == 1);
    assert!(html("```python\nx = 1\n```").contains("<pre>"));
    assert!(html("$\\nosuch$ and on").contains("class=\"fault\"") && html("$\\nosuch$ and on").contains("and on"));
    assert!(html("> Which?\n>\n> - [ ] a | b").contains("needs a right answer"));
    assert!(refusal(&link(&"## a\n".repeat(201))).contains("200 slides"));
    assert!(
        refusal(&link(&format!("```\n#/board?moves={}\n```\n{}", "e0.".repeat(9999), "\n---\n".repeat(999))))
            .contains("4 MB")
    );
}

const HOSTILE: &[&str] = &[
    "<script>alert(1)</script>",
    "a <img src=x onerror=alert(1)> b",
    "![picture](https://example.org/a.png)",
    "[![picture](https://example.org/a.png)](#/board)",
    "[a](javascript:alert(1)) [b]( JaVaScRiPt:alert(1)) [c](data:text/html,x) <javascript:alert(1)> [d](//example.org)",
    "[a](#/board \"x\\\" onclick=\\\"y ∎\") [b](<#/board\" onclick=\"y>)",
    "### a {#x .y onclick=alert(1) style=z}",
    "## <b onclick=x>a {onclick=y}",
    "$\\operatorname{<img src=x>}$ $\\mathbf{\\text{<img src=x>}}$ $\\text{<a href=x>}$ $\\char60 a$ $1<2$",
    "$\\href{javascript:x}{y}$ $\\color{red;background:url(x)}{y}$ $\\def\\a{\\a\\a}\\a$",
    "> <i>\n>\n> - [x] <img src=x> | <img src=y>\n> - [ ] otherwise | <img src=z>",
    "```\" onclick=\"x\ny\n```",
    "| <img src=x> |\n|:-:|\n| [a](vbscript:x) |",
];

/// Every tag is one that the renderer makes, and no attribute runs or fetches anything.
fn assert_harmless(source: &str) {
    const TAGS: &str = "p em strong code pre blockquote ul ol li br hr h3 a span input table thead tbody tr th td none";
    let html = html(source);
    // A parser reads `<` as a tag only before a letter.
    for tag in html
        .split('<')
        .skip(1)
        .filter(|rest| rest.starts_with(|first: char| first.is_ascii_alphabetic() || first == '!'))
    {
        let tag = tag.split('>').next().unwrap();
        let name = tag.split([' ', '/']).next().unwrap();
        let is_math = name.starts_with('m') && !["meta", "marquee", "map", "mglyph"].contains(&name);
        assert!(is_math || TAGS.split(' ').any(|known| known == name), "{tag} from {source}");
        let outside_quotes: String = tag.split('"').step_by(2).collect();
        assert!(
            ![" on", " src"].iter().any(|start| outside_quotes.contains(start)) && !tag.contains("url("),
            "{tag} from {source}"
        );
        let destination = tag.split_once("href=\"").map_or("#/", |(_, rest)| rest);
        assert!(
            ["#/", "https://", "http://"].iter().any(|start| destination.starts_with(start)),
            "{tag} from {source}"
        );
    }
}

#[test]
fn a_strangers_lesson_runs_nothing_and_fetches_nothing() {
    HOSTILE.iter().copied().for_each(assert_harmless);
    assert!(html(HOSTILE[0]).contains("&lt;script&gt;alert(1)"));

    let course = std::fs::read_to_string("static/lessons/4-board.md").unwrap();
    let whole = HOSTILE.join("\n\n")
        + &course
        + r"$\frac{a}{b}^2_\left(\sqrt[3]\begin{cases}a&b\\c\end{cases}\right)\not=\big|$";
    let pieces: Vec<&str> = whole.split_inclusive([' ', '\n', '$', '{', '}', '\\', '|']).collect();
    let mut random = Random::new(18);
    for _ in 0..3000 {
        let mut run = || {
            let start = random.up_to(pieces.len() as u64 - 1) as usize;
            pieces[start..].iter().take(1 + random.up_to(9) as usize).copied().collect::<String>()
        };
        assert_harmless(&(0..12).map(|_| run()).collect::<String>());
    }
}

#[test]
fn a_link_with_captions_opens_whole_and_they_stay_plain() {
    let released = "#/lesson?title=%3Cb%3E+*1*&scenario1=%2Fboard%3Fv%3D1&caption1=1.+a+%26amp;+%22b%22+--+*c*...%0A---%0A%0A%23%23+%24d%24+%5Be%5D(%23/board)+%60%60%60\
        &scenario2=%2Fgenerate%3Flanguage%3Dx1%26v%3D1&slide=2&v=1";
    let lesson = outline(released);
    assert_eq!(lesson.title, "<b> *1*");
    let shown = "<p>1. a &amp;amp; \"b\" -- *c*...<br />\n---<br />\n<br />\n## $d$ [e](#/board) ```</p>\n";
    assert_eq!(lesson.texts.as_ref().unwrap()[0].steps[0].html.replace("&quot;", "\""), shown);
    assert!(lesson.steps.len() == 2 && lesson.steps.iter().all(|step| step.is_room));
    for link in [released.to_owned(), rewritten(released)] {
        assert_eq!(lines(&link, Options::default()), lines("#/generate?language=x1&v=1", Options::default()));
    }
    assert!(refusal("#/lesson?scenario1=%2Flesson&v=1").contains("cannot be a lesson"));
    assert!(refusal("#/lesson?scenario1=%2Fboard%3Fzeros%3D2&v=1").contains("In “scenario1”"));
}

#[test]
fn the_editors_buttons_change_one_slide_and_undo_goes_by_edits() {
    let start = "# T\n\n## A\n\none\n\n```\n#/generate?n=3&language=x1\n```\n\n## B\n\ntwo";
    let mut page = Page::open(&link(start));
    page.act_inside(Input::Command(Command::Shift(2)));
    page.edit(Edit::Scenario(page.0.on_stage().link().fragment()));
    let played = start.replace("language=x1", "language=x1&at=2&panels=main&v=1");
    assert_eq!(page.key("text"), played);

    for typed in [" t", " th", " three"] {
        page.send(Input::Command(Command::Type("text".into(), format!("{played}{typed}"))));
    }
    page.command(Command::Seek(1));
    assert_eq!(page.key("text"), format!("{played} three"));
    page.edit(Edit::MoveEarlier);
    assert!(page.key("text").starts_with("# T\n\n## B\n\ntwo three\n\n## A\n"));
    page.edit(Edit::Add("#/board?goal=4&v=1".into()));
    page.settle_slide();
    assert_eq!((page.session().at(), page.0.on_stage().room().name), (1, "board"));
    page.edit(Edit::Remove);
    assert!(!page.key("text").contains("board"));

    (0..4).for_each(|_| page.command(Command::Undo));
    assert_eq!(page.key("text"), played);
}
