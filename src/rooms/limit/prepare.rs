//! From a spec to its game, played to the last round.

use std::rc::Rc;

use super::{Limit, spec::MAX_ROUNDS};
use crate::{
    engine::countable::{
        Collection,
        limit::{Adversary, Stream, WEIGHTED},
    },
    link::{LinkError, whole_number},
    scenario::{Unready, Workshop},
};

#[derive(Clone)]
pub struct Ready {
    pub collection: Rc<Collection>,
    pub stream: Rc<Stream>,
}

pub fn prepare(spec: &mut Limit, workshop: &mut Workshop) -> Result<Ready, Unready> {
    spec.rounds = spec.rounds.max(spec.script.length());
    if spec.rounds > MAX_ROUNDS {
        return Err(LinkError::in_key("words", format!("A game is limited to {MAX_ROUNDS} rounds.")).into());
    }
    let in_collection = |error| LinkError::in_text("collection", &spec.collection, error);
    let collection =
        workshop.kept(spec.collection.clone(), || Ok(Collection::parse(&spec.collection).map_err(in_collection)?))?;
    let languages = collection.within(MAX_ROUNDS as usize) as u32;
    whole_number(&spec.target.to_string(), 1..=languages).map_err(|reason| LinkError::in_key("target", reason))?;

    let stream = workshop.shared(format!("{spec:?}"), |effort| {
        let needed = spec.target.max(spec.rounds) as usize;
        let languages = collection.first_infinite(needed.max(WEIGHTED)).map_err(in_collection)?;
        let adversary = Adversary::new(spec.order, spec.seed);
        Stream::play(languages, spec.target as usize - 1, adversary, &spec.script, spec.rounds, effort)
            .map_err(LinkError::new)
    })?;
    Ok(Ready { collection, stream })
}
