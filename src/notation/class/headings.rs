//! The words that head the columns of class lists, in several languages.

/// All are in lower case, with only their letters and digits.
const GIVEN: &str = "first firstname givenname forename prénom prenom vorname voornaam nombre nome imię имя \
    firstnames givennames forenames christianname prénoms vornamen rufname nombres imiona jméno 名 الاسمالأول";
const FAMILY: &str = "last lastname surname familyname nachname familienname achternaam apellido apellidos \
    cognome sobrenome nazwisko фамилия nomdefamille příjmení 姓 اسمالعائلة اللقب";
/// The earlier of two is the likelier.
const WHOLE: &str = "fullname studentname pupilname name names student students pupil pupils nom noms élève \
    élèves eleve eleves namen schülerinnen alumnos children learner learners schüler naam alumno фио \
    schülerin nombrecompleto nombreyapellidos apellidosynombre nomprénom nometprénom imięinazwisko \
    nazwiskoiimię фамилияимя фамилияиимя alumna alumnado estudiante estudiantes leerling uczeń ученик ученики \
    учащийся child 姓名 学生姓名 學生姓名 名字 学生 學生 氏名 名前 이름 성명 الاسم الاسمالكامل اسمالطالب الطالب";
/// Beside a given name, these are the family name.
const EITHER: &str = "name nom naam";
/// What schools' systems put in front of a heading.
const QUALIFIERS: &str =
    "legal preferred official students student pupils pupil childs child learners learner";
const CLASS: &str = "classe class clase klasse klas year grade form group";
/// What gradebooks put among the names.
const NOT_PUPILS: &str = "pointspossible possiblepoints maxpoints maximumpoints maxmarks maxscore outof points \
    duedate average averages classaverage overallaverage median total totals studenttest teststudent \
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
        .find(|rest| [GIVEN, FAMILY, WHOLE].iter().any(|words| is_among(words, rest)))
        .unwrap_or(&key)
        .into()
}

pub fn is_not_a_pupil(name: &str) -> bool {
    is_among(NOT_PUPILS, &key(name))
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
    pub is_only_family: bool,
    /// Whether another column has as good a claim as one of those.
    pub has_rival: bool,
}

/// A heading that is just one of ours wins over one with more words in it.
pub fn read(row: &[String]) -> Option<Headed> {
    let [exact, bare] =
        [key, bare_key].map(|key| Vec::from_iter(row.iter().map(|heading| key(heading))));
    let is_whole =
        |headed: &Headed| headed.columns.len() > 1 || is_among(WHOLE, &exact[headed.columns[0]]);
    among(&exact).filter(is_whole).or_else(|| {
        let headed = among(&bare)?;
        let is_twice = |&column: &usize| {
            exact[column] != bare[column]
                && bare.iter().filter(|&key| *key == bare[column]).count() > 1
        };
        Some(Headed { has_rival: headed.columns.iter().any(is_twice), ..headed })
    })
}

fn among(keys: &[String]) -> Option<Headed> {
    let find =
        |words: &str| words.split(' ').find_map(|word| keys.iter().position(|key| key == word));
    let (given, family, whole) = (find(GIVEN), find(FAMILY), find(WHOLE));
    let columns = match (given, family, whole) {
        (Some(given), None, Some(whole)) if is_among(EITHER, &keys[whole]) => vec![given, whole],
        // Beside a family name, `Name` is the given one.
        (None, Some(family), Some(whole)) if keys[whole] == "name" => vec![whole, family],
        (Some(given), Some(family), _) if keys[family] == "姓" => vec![family, given],
        (Some(given), Some(family), _) => vec![given, family],
        _ => vec![whole.or(given).or(family)?],
    };
    Some(Headed { is_only_family: given.or(whole).is_none(), has_rival: false, columns })
}
