//! The words that head the columns and sum up the rows of class lists, in several languages.
//!
//! Each list is of keys: headings in lower case, with only their letters and digits.

const GIVEN: &str = "first firstname firstnames givenname givennames forename forenames \
    christianname prénom prénoms prenom vorname vornamen rufname voornaam nombres imię imiona jméno \
    имя 名 الاسمالأول";
const FAMILY: &str = "last lastname surname familyname nomdefamille nachname familienname \
    achternaam apellido apellidos primerapellido apellidopaterno cognome sobrenome nazwisko příjmení \
    фамилия 姓 اسمالعائلة اللقب";
const INFIX: &str = "tussenvoegsel tussenvoegsels voorvoegsel namenszusatz";
const SECOND_FAMILY: &str = "segundoapellido apellidomaterno";
const PLAIN_NAME: &str = "name names nom noms naam namen nombre nome الاسم";
const WHOLE: &str = "fullname studentname pupilname displayname student students pupil pupils \
    learner learners child children élève élèves eleve eleves nomcomplet nomprénom nometprénom \
    schüler schülerin schülerinnen vollständigername leerling volledigenaam alumno alumna alumnos \
    alumnado estudiante estudiantes nombrecompleto nombreyapellidos apellidosynombre nomecompleto \
    uczeń imięinazwisko nazwiskoiimię фио фамилияимя фамилияиимя ученик ученики учащийся 姓名 学生姓名 \
    學生姓名 氏名 名字 学生 學生 名前 이름 성명 الاسمالكامل اسمالطالب الطالب";

/// What schools' systems put in front of a heading.
const QUALIFIERS: &str =
    "legal preferred official students student pupils pupil childs child learners learner";

const LEVEL: &str = "level difficulty niveau nivel stufe schwierigkeit уровень 难度 المستوى";

/// Words for a class or a part of one.
const GROUPS: &str = "classe class clase klasse klasa klas класс 班级 year grade form group groupe \
    grupo gruppe section set table team room boys girls";

/// Words in the heading of a column that holds something other than the pupils' names.
const OTHER_THINGS: &str = "gender sex sexe sexo geschlecht пол 性别 house status course subject \
    school email mail id user username login note notes comment comments address city town country \
    language middle отчество tutor teacher lehrer parent parents eltern mother father guardian contact";

/// What gradebooks and printed registers put in the column of names.
const SUMMARIES: &str = "pointspossible possiblepoints maxpoints maximumpoints maxscore outof points \
    puntos punkte duedate fecha datum pageof average averages classaverage overallaverage median \
    mean highest lowest minimum maximum total totals studenttest teststudent moyenne moyennedelaclasse durchschnitt promedio итого \
    среднее 平均分 满分 合计 总计 المجموع المتوسط";

/// Summaries that are surnames too.
const NAMELIKE_SUMMARIES: &str = "date page";

/// The part of a name that a heading stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamePart {
    Given,
    /// The `van der` of a Dutch name.
    Infix,
    Family,
    /// A Spanish name's second surname.
    SecondFamily,
    /// Just `Name`: the whole, or the part that another column lacks.
    Plain,
    Whole,
}

/// Whether a key is in one of the lists above.
fn is_among(words: &str, key: &str) -> bool {
    words.split(' ').any(|word| word == key)
}

/// The form in which headings are compared: in lower case, with only letters and digits.
pub fn key(heading: &str) -> String {
    heading.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The part of a name that a heading stands for, if any. It sees through what is added in
/// `Legal Surname`, `First Name [Required]` or `Alumno/a`.
pub fn name_part(heading: &str) -> Option<NamePart> {
    let exactly = |key: &str| {
        let parts = [
            (GIVEN, NamePart::Given),
            (INFIX, NamePart::Infix),
            (FAMILY, NamePart::Family),
            (SECOND_FAMILY, NamePart::SecondFamily),
            (PLAIN_NAME, NamePart::Plain),
            (WHOLE, NamePart::Whole),
        ];
        parts.into_iter().find(|(words, _)| is_among(words, key)).map(|(_, part)| part)
    };
    if let Some(part) = exactly(&key(heading)) {
        return Some(part);
    }
    if heads_other_things(heading) {
        return None;
    }
    let bare = key(heading.split(['[', '(', '（', '/', '*']).next()?);
    let mut unqualified =
        QUALIFIERS.split(' ').filter_map(|qualifier| bare.strip_prefix(qualifier));
    match exactly(&bare).or_else(|| unqualified.find_map(exactly))? {
        // `Preferred name` is no half of a name, as `Name` beside `First name` is.
        NamePart::Plain => Some(NamePart::Whole),
        part => Some(part),
    }
}

/// Whether a heading is that of the pupils' levels of difficulty.
pub fn heads_levels(heading: &str) -> bool {
    is_among(LEVEL, &key(heading))
}

/// Whether a heading says that its column holds no pupils' names, as `Parent first name` does.
pub fn heads_other_things(heading: &str) -> bool {
    let is_known = |word: &str| [OTHER_THINGS, GROUPS, LEVEL].iter().any(|all| is_among(all, word));
    heading.to_lowercase().split(|c: char| !c.is_alphanumeric()).any(is_known)
}

/// Whether a text names a class or a part of one, as `Class 6B`, `6B` and `Girls` do.
pub fn names_a_group(text: &str) -> bool {
    let lower = text.to_lowercase();
    let words: Vec<_> = lower.split([' ', ':']).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [only] if only.starts_with(|c: char| c.is_ascii_digit()) => {
            only.len() <= 4 && only.ends_with(char::is_alphabetic)
        }
        [first, ref rest @ ..] => {
            // `Klas Eriksson` is a pupil.
            let is_code = |word: &&str| {
                word.chars().count() <= 2 || word.contains(|c: char| c.is_ascii_digit())
            };
            is_among(GROUPS, first.trim_end_matches(|c: char| c.is_ascii_digit()))
                && (text.contains(':') || rest.first().is_none_or(is_code))
        }
        [] => false,
    }
}

/// Whether any word of a text is one for a group, as in `Red Group`.
pub fn mentions_a_group(text: &str) -> bool {
    text.to_lowercase().split(' ').any(|word| is_among(GROUPS, word))
}

/// Whether what stands in the place of a name is a summary, such as `Average` or `Page 1 of 2`.
/// `is_incomplete` says that the row lacks a part of the name that others have.
pub fn is_summary(name: &str, is_incomplete: bool) -> bool {
    let key = key(name);
    let letters = key.replace(|c: char| c.is_ascii_digit(), "");
    let is_no_surname = is_incomplete || letters.len() < key.len();
    is_among(SUMMARIES, &letters) || is_no_surname && is_among(NAMELIKE_SUMMARIES, &letters)
}
