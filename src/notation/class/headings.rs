//! The words that head the columns of class lists, in several languages.

/// Headings in lower case, with only their letters and digits. Of two for the whole name, the
/// earlier is the likelier.
struct Vocabulary {
    given: &'static str,
    family: &'static str,
    whole: &'static str,
}

/// Where one of these stands, it decides.
const SURE: Vocabulary = Vocabulary {
    given: "first firstname givenname forename prénom prenom vorname voornaam nombre nome imię имя",
    family: "last lastname surname familyname nachname familienname achternaam apellido apellidos \
        cognome sobrenome nazwisko фамилия",
    whole: "fullname studentname pupilname name names student students pupil pupils nom noms élève \
        élèves eleve eleves namen schülerinnen alumnos children learner learners schüler naam alumno фио",
};
/// These, and the sure ones with more words around them, only supply what the sure ones leave open.
const LIKELY: Vocabulary = Vocabulary {
    given: "firstnames givennames forenames christianname prénoms vornamen rufname nombres imiona jméno \
        名 الاسمالأول",
    family: "nomdefamille příjmení primerapellido apellidopaterno 姓 اسمالعائلة اللقب",
    whole: "姓名 学生姓名 學生姓名 氏名 schülerin nombrecompleto nombreyapellidos apellidosynombre nomprénom \
        nometprénom imięinazwisko nazwiskoiimię фамилияимя фамилияиимя alumna alumnado estudiante \
        estudiantes leerling uczeń ученик ученики учащийся child 名字 学生 學生 名前 이름 성명 الاسم \
        الاسمالكامل اسمالطالب الطالب",
};
const SECOND_FAMILY: &str = "segundoapellido apellidomaterno";
/// Beside a given name, these are the family name.
const EITHER: &str = "name nom naam";
/// What schools' systems put in front of a heading.
const QUALIFIERS: &str =
    "legal preferred official students student pupils pupil childs child learners learner";
const CLASS: &str = "classe class clase klasse klas year grade form group";
/// Columns of words that are no names.
const OTHER: &str = "gender sex house level tutor teacher geschlecht sexe sexo пол 性别";
/// What gradebooks put among the names.
const NOT_PUPILS: &str = "pointspossible possiblepoints maxpoints maximumpoints maxscore outof points \
    date duedate page pageof average averages classaverage overallaverage median total totals studenttest teststudent \
    moyenne moyennedelaclasse durchschnitt promedio итого среднее 平均分 满分 合计 总计 المجموع المتوسط";

fn is_among(words: &str, key: &str) -> bool {
    words.split(' ').any(|word| word == key)
}

pub fn key(heading: &str) -> String {
    heading.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The key of `Legal Surname`, `First Name [Required]` or `Alumno/a`, without what is added.
fn bare_key(heading: &str) -> String {
    let key = key(heading.split(['[', '(', '（', '/', '*']).next().unwrap_or_default());
    let mut rests = QUALIFIERS.split(' ').filter_map(|qualifier| key.strip_prefix(qualifier));
    rests
        .find(|rest| {
            [SURE, LIKELY].iter().any(|words| {
                [words.given, words.family, words.whole].iter().any(|words| is_among(words, rest))
            })
        })
        .unwrap_or(&key)
        .into()
}

pub fn is_not_a_pupil(name: &str) -> bool {
    let key = key(name);
    // With no number, `Page` is a name.
    key != "page" && is_among(NOT_PUPILS, &key.replace(|c: char| c.is_ascii_digit(), ""))
}

pub fn heads_no_names(heading: &str) -> bool {
    [OTHER, CLASS].iter().any(|words| is_among(words, &key(heading)))
}

/// Whether it is a title such as `Class 6B`, or just `6B`.
pub fn names_a_class(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    let rest = CLASS.split(' ').find_map(|word| line.strip_prefix(word)).unwrap_or(&line);
    rest.trim_start_matches([' ', ':']).starts_with(|c: char| c.is_ascii_digit())
}

/// What a row says of the names, if it is a header.
pub struct Headed {
    /// Those that make up a name, in the order to write them.
    pub columns: Vec<usize>,
    pub is_sure: bool,
    pub is_only_family: bool,
    /// Whether another column has as good a claim as one of those.
    pub has_rival: bool,
}

pub fn read(row: &[String]) -> Option<Headed> {
    let [exact, bare] =
        [key, bare_key].map(|key| Vec::from_iter(row.iter().map(|heading| key(heading))));
    let find = |keys: &[String], words: &str| {
        words.split(' ').find_map(|word| keys.iter().position(|key| key == word))
    };
    let [given, family, whole] =
        [SURE.given, SURE.family, SURE.whole].map(|words| find(&exact, words));
    let is_sure = given.or(family).or(whole).is_some();

    let likely = |sure, likely| find(&bare, sure).or_else(|| find(&bare, likely));
    let (given, family, whole) = match whole {
        // `Name` is only the family name after all, if another heading plainly says `First name`.
        Some(whole) if is_among(EITHER, &exact[whole]) => {
            (given.or(find(&bare, SURE.given)), family, Some(whole))
        }
        Some(_) => (given, family, whole),
        None => (
            given.or(likely(SURE.given, LIKELY.given)),
            family.or(likely(SURE.family, LIKELY.family)),
            likely(SURE.whole, LIKELY.whole).filter(|_| !is_sure),
        ),
    };
    let columns = match (given, family, whole) {
        (Some(given), None, Some(whole)) if is_among(EITHER, &bare[whole]) => vec![given, whole],
        // Beside a family name, `Name` is the given one.
        (None, Some(family), Some(whole)) if bare[whole] == "name" => vec![whole, family],
        (Some(given), Some(family), _) if bare[family] == "姓" => {
            whole.map_or(vec![family, given], |whole| vec![whole])
        }
        (Some(given), Some(family), _) => {
            [given, family].into_iter().chain(find(&bare, SECOND_FAMILY)).collect()
        }
        _ => vec![whole.or(given).or(family)?],
    };
    let is_twice = |&column: &usize| {
        exact[column] != bare[column] && bare.iter().filter(|&key| *key == bare[column]).count() > 1
    };
    Some(Headed {
        is_sure,
        is_only_family: given.or(whole).is_none(),
        has_rival: columns.iter().any(is_twice),
        columns,
    })
}
