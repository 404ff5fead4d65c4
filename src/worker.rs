//! What the worker does. Only the worker's program links this, so the page does not download it.

use crate::{
    export,
    rooms::{Link, generate::worse_order, homework::marking},
    scenario::{Clock, Job, Packed, Reply, Timer, Workshop},
};

/// Does `job`, and passes on each reply as it comes.
pub fn run(job: &Job, clock: Clock, reply: &mut dyn FnMut(Reply)) {
    if let Err(error) = try_run(job, clock, reply) {
        reply(Reply::Failed(error.to_string()));
    }
}

fn try_run(job: &Job, clock: Clock, reply: &mut dyn FnMut(Reply)) -> Result<(), export::ExportError> {
    match job {
        Job::Prepare(link) => {
            let link = Link::parse(link)?;
            // The page meets any error again, among the answers.
            reply(Reply::Answers(Workshop::answers(|workshop| drop(link.spec.prepare(link.at, workshop)))));
        }
        Job::Study(link, part) => {
            let scenario = Link::parse(link)?.prepare()?;
            if let Some(answer) = scenario.investigate(*part, clock, &mut |found| reply(Reply::Findings(found))) {
                reply(Reply::Answers(vec![answer]));
            }
        }
        Job::WorseOrder(link) => {
            let mut report = |found: &_| reply(Reply::Findings(Packed::new(found)));
            let timer = Timer::new(clock, worse_order::allowed_ms(worse_order::USUAL_SECONDS));
            worse_order::search(Link::parse(link)?, timer, &mut report)?;
        }
        Job::Export(wanted) => reply(Reply::File(export::file(wanted)?)),
        Job::Figures(urls) => reply(Reply::Figures(export::handout::figures(urls, clock))),
        Job::List(request) => reply(Reply::List(request.read().map(Box::new))),
        Job::Mark(assignment, table) => {
            let marks = marking::mark(assignment, table)?;
            reply(Reply::Marks(Packed::new(&(marks.csv(), marks))));
        }
        Job::QrCode(url) => reply(Reply::QrCode(export::qr_code(url))),
    }
    Ok(())
}
