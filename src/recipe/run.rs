//! One run of a recipe, from start to end.
//!
//! 1. The recipe is checked, and resolved into a [`Plan`].
//! 2. The plan is reviewed, for warnings and for mistakes in the user's text.
//! 3. The command makes a [`Product`].
//! 4. The product is delivered, unless the run is a rehearsal.

use super::files::{Files, Ledger};
use super::rehearsal::StyleColours;
use super::{
    Context, Log, Plan, Product, Recipe, Rehearsal, Report, commands, deliver, idle, legibility,
    resume, wording,
};
use crate::error::Result;
use crate::host::{Host, Input, Job};
use crate::option::Options;

/// Whether a run delivers its product, or only keeps it.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Delivery,
    Rehearsal,
}

impl Recipe {
    /// Makes what the recipe asks for, wherever the host keeps files.
    ///
    /// No file is replaced until all are complete, so after an error they are as they were, unless
    /// the last step, renaming them, fails halfway. A batch keeps those that it has finished.
    pub fn run(&self, host: &Host) -> Result<Report> {
        self.run_among(host, &mut Ledger::default())
    }

    /// Runs the recipe, unless it would replace a file of another recipe in the ledger.
    #[doc(hidden)]
    pub fn run_among(&self, host: &Host, ledger: &mut Ledger) -> Result<Report> {
        let done = self.carry_out(host, ledger, Purpose::Delivery);
        done.map(|rehearsal| rehearsal.report).map_err(|error| self.locate(error))
    }

    /// Does all that a run would, but writes no file. Of a batch, it makes only a few samples.
    #[doc(hidden)]
    pub fn rehearse(&self, host: &Host) -> Result<Rehearsal> {
        let done = self.carry_out(host, &mut Ledger::default(), Purpose::Rehearsal);
        done.map_err(|error| self.locate(error))
    }

    fn carry_out(&self, host: &Host, ledger: &mut Ledger, purpose: Purpose) -> Result<Rehearsal> {
        let recipe = self.checked()?;
        let is_quiet = recipe.running.quiet();
        let host = &host.for_run(ledger.inputs.clone(), is_quiet);
        let store = host.store();
        ledger.inputs.renew_limits();
        if let Some(file) = self.file() {
            ledger.inputs.add(Input::Stored(file.into()), &*store);
        }

        let mut job = Job::new(host);
        job.threads = recipe.running.jobs.map(|threads| threads.count());
        job.timeout = recipe.running.timeout().0;
        job.check()?;

        let files = Files::new(host, &*store, self.origin.as_ref(), ledger);
        let mut plan = plan(recipe, &files)?;
        let mut cx = Context::new(&job, files, Log::new(host, self.file().map(Into::into)));
        cx.is_rehearsal = purpose == Purpose::Rehearsal;
        let colours = StyleColours::of(&plan.style);
        idle::drop_unusable(&mut plan, &mut cx.log);
        review(&plan, &mut cx)?;
        let mut product = commands::make(&plan, &mut cx)?;
        cx.log.idle_in_every_part(&plan);
        let mut printed = Vec::new();
        match purpose {
            Purpose::Delivery => deliver::everything(&mut product, &mut cx, &mut printed)?,
            Purpose::Rehearsal => deliver::text_only(&mut product, &mut cx, &mut printed)?,
        }
        cx.note_system_fonts();

        let remarks = cx.log.into_remarks();
        let Product { pictures, forecast, rejection, findings, .. } = product;
        let report = Report { remarks, is_quiet, printed, files: store.into_files(), rejection };
        Ok(Rehearsal { report, findings, forecast, colours, pictures })
    }
}

fn plan(recipe: Recipe, files: &Files) -> Result<Plan> {
    let screen = files.host.terminal().and_then(|terminal| terminal.screen());
    match resume::recorded_recipe(&recipe, files)? {
        // Only this run's own options can get warnings. The recorded ones had theirs in the first run.
        Some(recorded) => {
            Ok(Plan { asked: recipe.asked_options(), ..Plan::resolve(recorded, screen, files)? })
        }
        None => Plan::resolve(recipe, screen, files),
    }
}

/// Says what can be said of a plan and its parts before anything is drawn.
fn review(whole: &Plan, cx: &mut Context) -> Result<()> {
    let mut texts = wording::Reviewer::default();
    let mut review_one = |plan: &Plan, cx: &mut Context| {
        idle::in_plan(plan, &mut cx.log);
        legibility::review(plan, whole, &mut cx.log);
        texts.review(plan, &mut cx.log)
    };
    review_one(whole, cx)?;
    for (nth, part) in whole.parts.iter().enumerate() {
        cx.in_part(nth, |cx| review_one(part, cx))?;
    }
    Ok(())
}
