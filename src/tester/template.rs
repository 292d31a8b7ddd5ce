//! The form in which a solver wants a case, such as `{n}\n{r1} {c1}`.

use crate::board::notation::Name;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::input::error::quoted;

const FIELDS: [&str; 7] = ["{m}", "{n}", "{r}", "{c}", "{r1}", "{c1}", "{square}"];

pub struct Template(String);

impl Template {
    pub fn standard() -> Template {
        Template("{m} {n} {r} {c}\n".to_owned())
    }

    /// Other braces stand for themselves, as JSON's do, unless they hold a word.
    pub fn parse(text: &str) -> Result<Template, String> {
        let mut braced = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        let is_unknown = |name: &&str| {
            name.chars().all(char::is_alphanumeric) && !FIELDS.contains(&format!("{{{name}}}").as_str())
        };
        if let Some(name) = braced.find(is_unknown) {
            return Err(format!(
                "--input has no field {}; use {}",
                quoted(&format!("{{{name}}}")),
                FIELDS.join(" ")
            ));
        }
        let template = Template(text.replace("\\n", "\n") + "\n");
        if template.has(&["{r}", "{r1}"]) != template.has(&["{c}", "{c1}"]) {
            return Err("--input names only half of the start; give both its row and its column, or neither"
                .to_owned());
        }
        Ok(template)
    }

    fn has(&self, fields: &[&str]) -> bool {
        fields.iter().any(|field| self.0.contains(field))
    }

    pub fn sides_named(&self) -> usize {
        usize::from(self.has(&["{m}"])) + usize::from(self.has(&["{n}"]))
    }

    pub fn names_start(&self) -> bool {
        self.has(&FIELDS[2..])
    }

    /// With one side named, only square boards can be told.
    pub fn can_tell(&self, size: Size) -> bool {
        self.sides_named() != 1 || size.rows == size.columns
    }

    pub fn fill(&self, size: Size, start: Square) -> String {
        let Square { row, column } = start;
        let numbers =
            [size.rows, size.columns, row, column, row + 1, column + 1].map(|number| number.to_string());
        let values = numbers.into_iter().chain([Name::of(start, size).to_string()]);
        FIELDS.iter().zip(values).fold(self.0.clone(), |text, (field, value)| text.replace(field, &value))
    }
}
