//! Each subcommand as one question to the engine.

use crate::Failure;
use crate::arguments::Command;
use crate::figure::Exported;
use crate::inputs::{BoardOptions, Reading, literal};
use crate::layout::grouped;
use crate::show::Show;
use serde::Serialize;
use serde_json::{Map, Value};
use ten_steps_engine::piles::Limits;
use ten_steps_engine::sandpile::WORK_BUDGET;
use ten_steps_engine::study::ElementText;

/// What is to be printed, in the form that was asked for.
struct Output {
    fields: Option<Map<String, Value>>,
    text: String,
}

impl Output {
    /// Adds a report whose fields stand at the top of the JSON.
    fn whole(&mut self, report: &(impl Serialize + Show)) -> Result<(), Failure> {
        match &mut self.fields {
            Some(fields) => {
                fields.append(&mut serde_json::from_value(serde_json::to_value(report)?)?)
            }
            None => self.text += &report.show(),
        }
        Ok(())
    }

    /// Adds one field, with what people see for it.
    fn field_as(
        &mut self,
        name: &str,
        value: &impl Serialize,
        show: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        match &mut self.fields {
            Some(fields) => drop(fields.insert(name.to_owned(), serde_json::to_value(value)?)),
            None => self.text += &show(),
        }
        Ok(())
    }

    fn field(&mut self, name: &str, report: &(impl Serialize + Show)) -> Result<(), Failure> {
        self.field_as(name, report, || report.show())
    }
}

pub fn answer(command: Command, json: bool) -> Result<String, Failure> {
    let mut output = Output { fields: json.then(Map::new), text: String::new() };
    let mut reading = None;
    let asked = ask(command, &mut output, &mut reading);
    if let Some(reading) = reading {
        // A misreading is the likeliest cause of a refusal, which must stay on one line.
        asked.map_err(|failure| format!("{failure}. {}", reading.show().trim_end()))?;
        let answer = std::mem::take(&mut output.text);
        output.field("read", &reading)?;
        output.text += &format!("\n{answer}");
    } else {
        asked?;
    }
    Ok(output.fields.map_or(output.text, |fields| Value::Object(fields).to_string()))
}

fn ask(command: Command, output: &mut Output, reading: &mut Reading) -> Result<(), Failure> {
    match command {
        Command::Identity { side, options } => {
            output.whole(&options.draw(Limits::COMMAND.identity(&side)?)?)
        }
        Command::Pile { grains, options } => {
            output.whole(&options.draw(Limits::COMMAND.pile(&grains)?)?)
        }
        // It answers each line of its input with a line of its own.
        Command::Euclid(options) => {
            options.answer(output.fields.take().is_some()).map(|lines| output.text = lines)
        }
        Command::Play(play) => {
            play.read().and_then(|(study, clicks)| output.whole(&study.play(&clicks)?))
        }
        Command::Best(options) => output.whole(&options.search()?),
        Command::Score(play) => {
            play.read().and_then(|(study, clicks)| output.whole(&study.score(&clicks)?))
        }
        Command::Inverse { question, working } => {
            let (study, element) = question.read(reading)?;
            output.whole(&study.inverse(&element)?)?;
            if working {
                output.field("working", &study.inverse_working(&element)?)
            } else {
                Ok(())
            }
        }
        Command::Order { question, working } => match question.read_all(reading)? {
            (study, elements) if elements.is_empty() && !working => {
                output.field("orders", &study.vertex_orders()?)
            }
            (study, elements) => {
                let [element] = &elements[..] else {
                    return Err("give one element, as with --clicks".into());
                };
                let order = study.order(element)?;
                output.field_as("order", &order, || format!("Order {}\n", grouped(&order)))?;
                if working {
                    output.field("working", &study.order_working(element, WORK_BUDGET)?)
                } else {
                    Ok(())
                }
            }
        },
        Command::Group { board_or_graph, cells } => output.whole(
            &board_or_graph
                .study(&[], reading)?
                .summary(cells.map(literal).transpose()?.as_deref())?,
        ),
        Command::Stabilize(question) => {
            question.read(reading).and_then(|(study, pile)| output.whole(&study.stabilize(&pile)?))
        }
        Command::Figure(figure) => match figure.export(reading)? {
            Exported::Text(text) => {
                // What is printed may be sent straight to a file.
                if let Some(reading) = reading.take_if(|_| output.fields.is_none()) {
                    eprintln!("{}", reading.show().trim_end());
                }
                output.field_as("figure", &text, || text.clone())
            }
            Exported::File(path) => output.field_as("out", &path, || format!("Wrote {path}")),
        },
        Command::Identities(board) => output.field("identities", &board.study(&[])?.identities()?),
        Command::Element(question) => {
            let (study, elements) = question.read_all(reading)?;
            let sum = elements.into_iter().reduce(|sum, element| sum.plus(&element));
            output.whole(&study.forms(&sum.ok_or("give an element, as with --clicks")?)?)
        }
        Command::Coordinates(question) => question
            .read(reading)
            .and_then(|(study, element)| output.whole(&study.coordinates(&element)?)),
        Command::Equivalent(question) => {
            let (study, elements) = question.read_all(reading)?;
            let [left, right] = &elements[..] else {
                return Err("give two elements, as with --clicks twice".into());
            };
            let same = study.equivalent(left, right)?;
            output.field_as("equivalent", &same, || {
                if same { "Equivalent" } else { "Not equivalent" }.into()
            })
        }
        Command::Reach { board, from, cells } => {
            let board = literal(board)?;
            output.whole(
                &from
                    .study(&[ElementText::Board(board.clone())])?
                    .reach(&board, cells.map(literal).transpose()?.as_deref())?,
            )
        }
        Command::Cycles { board } => output.field(
            "cycles",
            &BoardOptions { start: Some(board), ..BoardOptions::default() }.study(&[])?.cycles()?,
        ),
        Command::Matrices(board_or_graph) => {
            output.whole(&board_or_graph.study(&[], reading)?.matrices())
        }
        Command::Smith(board_or_graph) => {
            output.whole(&board_or_graph.study(&[], reading)?.smith()?)
        }
        Command::Recurrents(board_or_graph) => {
            output.field("recurrents", &board_or_graph.study(&[], reading)?.recurrent_piles()?)
        }
        Command::Census { board_or_graph, order } => output
            .field("orders", &board_or_graph.study(&[], reading)?.order_counts(order.as_deref())?),
        Command::Involutions(board_or_graph) => {
            output.field("involutions", &board_or_graph.study(&[], reading)?.involutions()?)
        }
        Command::Torsion { k, board_or_graph } => {
            output.whole(&board_or_graph.study(&[], reading)?.torsion(&k)?)
        }
        Command::Multiples { k, board_or_graph } => {
            output.whole(&board_or_graph.study(&[], reading)?.multiples(&k)?)
        }
        Command::Sylow { question, prime } => {
            let (study, elements) = question.read_all(reading)?;
            match &elements[..] {
                [] => output.field("subgroups", &study.sylow(prime.as_deref())?),
                [element] => output.field("parts", &study.sylow_split(element, prime.as_deref())?),
                _ => Err("give one element or none".into()),
            }
        }
        Command::Symmetric(board) => output.field("subgroups", &board.study(&[])?.symmetric()?),
        Command::Generators { dials, board } => {
            output.whole(&board.study(&[])?.generating_sets(&dials)?)
        }
    }
}
