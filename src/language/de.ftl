# A model-made translation of en.ftl, which says how to correct it.

language = de
digit-separator = point
list-separator = {"; "}

## A board, in alt text

board = { $kind ->
        [shape] Figur innerhalb von { $rows } mal { $cols } Feldern, { $tiles }.
       *[board] Brett aus { $rows } mal { $cols } Feldern, { $tiles }.
    }
tiles-all = mit { $count } { $count ->
        [one] L-förmigem Stein
       *[other] L-förmigen Steinen
    }
tiles-none = ohne Steine
tiles-given = mit { $count } { $count ->
        [one] gelegtem Stein
       *[other] gelegten Steinen
    } und { $free } { $free ->
        [one] freiem Feld
       *[other] freien Feldern
    }
tiles-some = mit einigen seiner { $count } L-förmigen Steine
square = Zeile { $row }, Spalte { $col }
missing-one = Das fehlende Feld liegt bei { $square }.
missing-few = Felder fehlen bei { $squares }.
missing-many = Es fehlen { $count } Felder.
window = Gezeigt sind nur { $rows } mal { $cols } Felder ab { $square }.
gaps = Das Bild ist schematisch. Ausgelassen: { $lines }.
gap-rows = die Zeilen { $first } bis { $last }
gap-columns = die Spalten { $first } bis { $last }
gap-row = die Zeile { $first }
gap-column = die Spalte { $first }
faults = { $count } Fehler { $count ->
        [one] ist
       *[other] sind
    } markiert.
marks = Markierungen: { $marks }.
marks-more = und { $count } weitere
mark-label = eine Beschriftung bei { $square }
mark-dot = ein Punkt bei { $square }
mark-cross = ein Kreuz bei { $square }
mark-ghost = ein möglicher Stein auf { $squares }
mark-region = ein Rahmen um { $size } Felder ab { $square }
mark-union = ein gemeinsamer Rahmen um { $rectangles }
mark-rectangle = { $size } Felder ab { $square }
mark-block = ein Block über { $size } Feldern ab { $square }
mark-arrow = ein Pfeil von { $square } nach { $target }
mark-line = eine Linie von { $square } nach { $target }
mark-columns = eine Klammer an den Spalten { $first } bis { $last }
mark-rows = eine Klammer an den Zeilen { $first } bis { $last }
mark-text = { $mark }, mit dem Text „{ $text }“
frame = Dies ist Bild { $number }.
frame-captioned = Dies ist Bild { $number }: { $caption }.

## A handout's pictures, stated for a screen reader

stated-origin = Die Ecke oben links ist { $square }.
stated-run = Zeile { $row }, Spalten { $first } bis { $last }
stated-shape = Die Form hat diese Felder: { $squares }.
stated-notation = Für jeden Stein sind das Feld an seinem Knick und die Richtungen seiner beiden Arme genannt.
stated-given = Diese Steine liegen schon: { $tiles }.
stated-laid = Gelegte Steine: { $tiles }.
stated-numbered = Nummer { $number } bei { $tile }
stated-up-left = { $square }, nach oben und links
stated-up-right = { $square }, nach oben und rechts
stated-down-left = { $square }, nach unten und links
stated-down-right = { $square }, nach unten und rechts
stated-dots = Punkte: { $squares }.
stated-ticks = Haken: { $squares }.
stated-outline = Umrandet: { $squares }.
stated-stranded = Das „!“ steht bei { $squares }.
stated-quarters = Dicke Linien teilen das Brett in vier Viertel.
stated-tile = Drei Felder in Form eines L: ein Block aus 2 mal 2 Feldern, dem eine Ecke fehlt.
stated-pieces = L-förmige Teile zum Ausschneiden, aus je drei Feldern. Anzahl der Teile: { $count }.
stated-tree = Ein Baum mit einem Kasten für jeden Aufruf. Der 8×8-Aufruf macht vier 4×4-Aufrufe, und jeder davon vier 2×2-Aufrufe.
stated-calls = Die Aufrufe der Reihe nach: { $calls }.
stated-call = { $size }, belegtes Feld { $square }, Stein { $number }

## Steps

steps-by-tile = Es wird Stein für Stein belegt.
steps-by-level = Es wird Ebene für Ebene belegt.
step-start = Start
step-tile = Stein { $number }
step-level = Ebene { $number }
step-stuck = Sackgasse
step-stuck-reason = Das ist eine Sackgasse: { $reason }.

## The proof

pieces = Das L-Triomino in seinen vier Lagen: ein Quadrat aus 2 mal 2 Feldern, dem eine Ecke fehlt.
base-cases = Die vier Bretter aus 2 mal 2 Feldern, denen ein Feld fehlt. Ein einziges L bedeckt jedes.
top-left = oben links
top-right = oben rechts
bottom-left = unten links
bottom-right = unten rechts
induction = Der Induktionsschritt auf einem Brett aus { $side } mal { $side } Feldern, von denen eines fehlt. Ein Stein in der Mitte belegt je ein Feld der drei anderen Viertel, sodass jedem Viertel ein Feld fehlt.
induction-whole = Ein Feld fehlt
induction-centre = Ein Stein in der Mitte
induction-quarters = Nun fehlt jedem Viertel ein Feld
rep-tile = Ein L aus vier kleineren L, von denen jedes wieder aus vier kleineren besteht.
rep-tile-count = { $count } { $count ->
        [one] Stein
       *[other] Steine
    }
tree = Der Aufrufbaum, der ein { $size }-Brett belegt. Jedes Brett legt einen Stein und hat vier Kinder, seine Viertel.
tree-step = Der Aufruf, der Stein { $number } legt, ist markiert, ebenso der Weg dorthin.
recurrence-level = { $count } { $count ->
        [one] Brett
       *[other] Bretter
    } zu { $size }
recurrence-more = und so weiter
recurrence-sum = Jedes Brett legt einen Stein: { $sum }.
recurrence-total = Für { $order } ergibt das { $total }.
blocks = Das { $size }-Brett zerfällt in einen { $core }-Kern und Blöcke aus 2×3-Ziegeln: { $blocks }. Jeder Ziegel braucht zwei Steine, und der Kern wird direkt belegt.
blocks-cut = Ein { $core }-Kern und Blöcke aus 2×3-Ziegeln
blocks-tiled = Jeder Ziegel braucht zwei Steine
bricks = Das { $size }-Brett besteht aus 2×3-Ziegeln, von denen jeder zwei Steine braucht.
bricks-cut = Nur 2×3-Ziegel
core = Vom { $size }-Brett lässt sich kein Streifen der Breite 6 abtrennen, also wird es direkt belegt.
core-cut = Kein Streifen der Breite 6 lässt sich abtrennen
core-tiled = Es wird direkt belegt

## Why a board has no tiling

no-tiling = Es geht nicht, denn { $reason }.
reason-area = jeder Stein bedeckt 3 Felder, und die Zahl der Felder, { $area }, ist kein Vielfaches von 3
reason-unreachable = kein Stein erreicht das Feld { $square }
reason-room = der Bereich um { $square } ist abgeschnitten, und die Zahl seiner Felder, { $count }, ist kein Vielfaches von 3
reason-neck = der Bereich um { $square } hat { $count } { $count ->
        [one] Feld
       *[other] Felder
    }, und seine einzige Tür ist das Feld { $door }; mit Tür oder ohne ist das kein Vielfaches von 3
reason-doors = der Stein auf einer Tür nimmt einer Seite 2 Felder, und keine Wahl der Seiten lässt ein Vielfaches von 3 { $count ->
        [1] im Raum um { $square }
       *[other] in jedem der { $count } Räume, angefangen bei dem um { $square }
    }
reason-passages = wie man die Türen und Gänge auch belegt, es bleibt nie ein Vielfaches von 3 Feldern { $count ->
        [1] im Raum um { $square }
       *[other] in jedem der { $count } Räume, angefangen bei dem um { $square }
    }
reason-marked = markiert man ab { $square } jedes zweite Feld jeder zweiten Zeile, so bedeckt ein Stein höchstens eine Marke; es gibt aber { $marks } Marken und nur { $tiles } { $tiles ->
        [one] Stein
       *[other] Steine
    }
reason-search = eine vollständige Suche auf dem ganzen Brett findet keine Belegung
reason-local = eine vollständige Suche findet keine Belegung für { $rows } und { $cols }, auch nicht mit überstehenden Steinen
reason-cases = es gibt { $count } Arten, das Feld { $square } (Punkt) zu bedecken, und jede erzwingt Steine, die ein unerreichbares Feld lassen (!)
rows = { $count ->
        [1] Zeile { $first }
       *[other] die Zeilen { $first } bis { $last }
    }
columns = { $count ->
        [1] Spalte { $first }
       *[other] die Spalten { $first } bis { $last }
    }

## Every position of the defect

sheet = { $kind ->
        [shape] Die Figur einmal für jede Lage der Lücke, jede am Ort ihrer Lücke.
       *[board] Das { $size }-Brett einmal für jede Lage der Lücke, jedes am Ort seiner Lücke.
    }
sheet-part = Lücken von { $first } bis { $last }
sheet-blanks = Die leeren Bretter lassen sich nicht belegen.
tour = { $kind ->
        [shape] Die Lücke wandert über die Figur, und die Steine folgen ihr.
       *[board] Die Lücke wandert über das { $size }-Brett, und die Steine folgen ihr.
    }
map = { $kind ->
        [shape] Karte der Figur: Die Lücke kann auf { $good } ihrer { $count } freien Felder liegen.
       *[board] Karte des { $size }-Bretts: Die Lücke kann auf { $good } seiner { $count } freien Felder liegen.
    }
gallery = { $kind ->
        [shape] Jede Lage der Lücke in dieser Figur
       *[board] Jede Lage der Lücke auf dem { $size }-Brett
    }
gallery-symmetry = { $heading }, bis auf Symmetrie
gallery-help = Karte der Lagen. Zeige auf ein Feld oder nutze die Pfeiltasten.
gallery-previous = Vorige Lage
gallery-next = Nächste Lage

## Lectures

merge-sort = Mergesort mit { $count } Werten: halbiert bis zu einzelnen Werten, dann geordnet verschmolzen.
merge-sort-list = die Liste
merge-sort-split = teilen
merge-sort-merge = verschmelzen
hanoi = Die Türme von Hanoi mit { $count } { $count ->
        [one] Scheibe
       *[other] Scheiben
    }, anfangs auf Stab A.
hanoi-rest = { $count ->
        [one] die andere
       *[other] die anderen { $count }
    } nach { $peg }
hanoi-largest = die größte nach { $peg }
hanoi-illegal = { $way } ist verboten: { $reason }
hanoi-empty = { $peg } ist leer
hanoi-smaller = auf { $peg } liegt eine kleinere Scheibe
permutations = Der Entscheidungsbaum für die { $count } Anordnungen von { $letters }; feste Buchstaben sind markiert.
queens = Damen auf einem { $size }-Brett, Zeile für Zeile in den Spalten { $columns }.
queens-all = { $count ->
        [one] Die einzige Art
       *[other] Alle { $count } Arten
    }, { $queens } Damen so aufzustellen, dass keine eine andere angreift.
queens-search = Backtracking für { $queens } Damen; angegriffene Felder sind markiert.
queens-placed = { $count } { $count ->
        [one] Dame
       *[other] Damen
    }
queens-solved = gelöst
queens-stuck = Sackgasse
trace = Die Rekursion wird in { $count } Schritten verfolgt, mit Pseudocode und Aufrufstapel.
trace-stack = Aufrufstapel
trace-called = { $call } wird aufgerufen.
trace-returns = { $call } kehrt zurück: { $result }.
trace-result = { $call } → { $result }
trace-done = fertig
trace-place = Der Code steht bei „{ $line }“, und der Stapel hat die Tiefe { $depth }.
trace-tile-code =
    belege(Brett, Loch):
      wenn das Brett 2×2 ist:
        lege einen Stein; zurück
      lege einen Stein in die Mitte
      für jedes Viertel:
        belege(Viertel, sein Loch)
      zurück
trace-tile-call = belege({ $size }, Loch { $square })
trace-tile-laid = Stein { $number } wird gelegt.
trace-sort-code =
    sortiere(Liste):
      wenn sie nur einen Wert hat:
        gib die Liste zurück
      links = sortiere(erste Hälfte)
      rechts = sortiere(zweite Hälfte)
      gib mische(links, rechts) zurück
trace-sort-call = sortiere({ $values })
trace-hanoi-code =
    hanoi(n, von, nach, über):
      wenn n = 1:
        bewege Scheibe 1; zurück
      hanoi(n − 1, von, über, nach)
      bewege Scheibe n
      hanoi(n − 1, über, nach, von)
      zurück
trace-hanoi-call = hanoi({ $count }, { $from }, { $to }, { $via })
trace-hanoi-moved = Scheibe { $disc } geht von { $from } nach { $to }.
trace-permute-code =
    ordne(fest, Rest):
      wenn Rest ein Buchstabe ist:
        drucke fest + Rest; zurück
      für jedes verschiedene x in Rest:
        ordne(fest + x, Rest − x)
      zurück
trace-permute-call = ordne("{ $fixed }", "{ $rest }")
trace-permute-printed = { $word } wird gedruckt.
trace-queens-code =
    löse(Zeile):
      wenn keine übrig ist: gib wahr zurück
      für jedes sichere Feld der Zeile:
        setze dort eine Dame
        wenn löse(Zeile + 1): gib wahr zurück
        nimm die Dame weg
      gib falsch zurück
trace-queens-call = löse({ $row })
trace-queens-true = wahr
trace-queens-false = falsch
trace-queens-put = Eine Dame kommt in Zeile { $row }, Spalte { $col }.
trace-queens-taken = Die Dame in Zeile { $row }, Spalte { $col } wird weggenommen.

## Handouts

handout = Aufgaben, bei denen ein Brett mit L-förmigen Steinen bedeckt wird.
lesson = Bretter mit L-Steinen bedecken
laser = Ein Brett und seine L-Steine, in Millimetern. Rote Linien schneiden, blaue gravieren.
field-name = Name
field-date = Datum
number = Nr. { $number }
seed = Startwert { $seed }
code = Code { $code }
alphabet = a b c d e f g h i j k l m n o p q r s t u v w x y z
example-tile = Ein L:
example = Beispiel:
ruler = Zur Kontrolle des Drucks: Dieses Lineal muss 10 cm lang sein.
centimetres = { $length } cm
title-board = Bedecke das Brett
title-boards = Bedecke die Bretter
title-unsolved = Kannst du das Brett bedecken?
title-unique = Nur eine Lösung
title-which = Welches Feld darf fehlen?
title-ladder = Von kleinen zu großen Brettern
title-possible = Welche Bretter lassen sich bedecken?
title-trace = Die Rekursion nachvollziehen
task-cutout = Schneide die L-Steine aus. Lege sie so auf das Brett, dass sie alle leeren Felder bedecken und sich nicht überlappen. Du darfst sie drehen.
task-cutout-first = Schneide die L-Steine aus. Lege sie so auf das Brett, dass sie alle leeren Felder bedecken und sich nicht überlappen. Du darfst sie drehen. Hebe sie für das nächste Brett auf; vielleicht brauchst du nicht alle.
task-cutout-again = Nimm die Steine, die du ausgeschnitten hast; vielleicht brauchst du nicht alle. Lege sie so auf das Brett, dass sie alle leeren Felder bedecken und sich nicht überlappen. Du darfst sie drehen.
task-pencil = Zeichne entlang der Gitterlinien und teile die leeren Felder in L-Formen aus je drei Feldern. Ein L darf in jede Richtung zeigen.
task-which = Ein Feld bleibt frei, und L-Formen aus drei Feldern müssen alle anderen bedecken. Probiere es auf den kleinen Brettern. Hake auf dem großen jedes Feld ab, das frei bleiben kann. Wenn es bei manchen nicht geht: warum nicht?
task-ladder = Ein L bedeckt drei Felder und darf in jede Richtung zeigen. Bedecke die Bretter mit L-Formen.
task-possible = Manche dieser Bretter lassen sich mit L-Formen aus drei Feldern bedecken, andere nicht. Zeichne die L-Formen ein, oder schreibe auf, warum es niemand schaffen kann.
task-trace = Das folgende Verfahren bedeckt ein Brett mit L-Steinen aus drei Feldern. Führe es von Hand aus.
task-given = Die grauen liegen schon.
task-crossed = Ein Feld mit Kreuz bleibt frei.
task-forced = Es gibt genau eine Lösung, und du musst nie raten.
task-trial = Es gibt genau eine Lösung. Wenn du feststeckst, probiere ein L aus und schau, was folgt.
task-unsolved = Wenn es nicht geht, erkläre, warum.
yes = ja
no = nein, weil
ladder-1 = Bedecke jedes kleine Brett mit einem L.
ladder-2 = Die dicken Linien teilen ein 4×4-Brett in vier kleine Bretter. Bedecke das mit dem Kreuz. Wo kann ein einziges L je ein Feld der drei anderen belegen? Löse Brett { $a }, dann { $b }.
ladder-3 = Brett { $c } besteht aus vier 4×4-Brettern. Lege ein L so, dass in jedem ein Feld belegt ist. Löse es dann ganz.
ladder-4 = Durch ein einziges L war in jedem Viertel ein Feld belegt. Wohin hast du es gelegt, und wohin zeigt es? Wie könntest du bei einem 16×16-Brett anfangen?
trace-procedure =
    Jeder Aufruf erhält ein Brett, auf dem genau ein Feld belegt ist: Es trägt das Kreuz oder schon einen Stein.
    Zuerst legt er einen Stein in die Mitte, auf die drei Viertel ohne belegtes Feld.
    Ist das Brett größer als 2×2, ruft er sich dann für jedes Viertel auf: oben links, oben rechts, unten links, unten rechts.
trace-1 = Zeichne die Steine in Brett { $a } ein. Nummeriere sie ab 1 in der Reihenfolge, in der sie gelegt werden.
trace-2 = In Baum { $b } ist jeder Kasten ein Aufruf. Schreibe hinter seine Größe das Feld, das zu Beginn belegt ist, und dann die Nummer des Steins, den er legt.
trace-naming = Gib ein Feld als Zeile,Spalte an.
trace-3 = Sei { $count } die Zahl der Steine auf einem Brett der Seitenlänge { $side }. Stelle eine Rekursionsgleichung mit Anfangswert auf und löse sie.

## Books

book-title = Triomino-Rätsel
book-count = { $count } Rätsel
book-rules = Die Regeln
book-rules-of = Die Regeln: { $title }
book-contents = Inhalt
book-puzzle = Rätsel { $number }
book-puzzles = Rätsel { $first }–{ $last }
book-answers = Lösungen

## Keys

key = Die Lösungen zu Aufgaben mit L-förmigen Steinen.
key-title = Lösungen: { $title }
key-compare = Vergleichen Sie vor dem Korrigieren den Code unten auf dem Blatt mit dem Code bei der Lösung.
key-compare-one = Prüfen Sie vor dem Korrigieren, ob unten auf dem Blatt der Code { $code } steht.
key-about = „{ $title }“: { $text }
key-any = Eine Lösung zu jeder Aufgabe. Jede andere Art, dieselben Felder mit L-Formen zu bedecken, ist auch richtig.
key-unique = Die einzige Lösung jeder Aufgabe. Dunklere Steine waren vorgegeben. Die Zahlen nennen eine Reihenfolge, in der sich jeder der übrigen Steine erschließen lässt.
key-ladder = Das erste L, hier dunkel, kommt in die Mitte, mit der offenen Ecke zum Viertel mit dem Kreuz. Dann ist in jedem Viertel genau ein Feld belegt, und es ist dieselbe Aufgabe in halber Größe. Ein 16×16-Brett beginnt genauso. Das 8×8-Brett lässt sich auch anders bedecken, und jede solche Lösung ist richtig.
key-possible = Eine Lösung für jedes lösbare Brett und ein Grund für jedes andere. Auch andere Antworten können richtig sein.
key-trace = Die Steine sind in der Reihenfolge der Aufrufe nummeriert. Jeder Kasten des Baums nennt Größe, belegtes Feld und Stein eines Aufrufs. Es gilt { $recurrence } mit { $base }. Wiederholtes Einsetzen ergibt die Summe { $sum }, also { $formula }. Auf diesem Brett sind das 21 Steine.
key-impossible = Es geht nicht.
key-levels = Das Zeichen unten auf dem Blatt nennt das Niveau: { $levels }.
level-easy = leicht
level-medium = mittel
level-hard = schwer
key-area = Nein: { $count } ist kein Vielfaches von 3.
key-unreachable = Nein: Kein L erreicht das „!“.
key-room = Nein: Der umrandete Teil ist abgeschnitten, und { $count } ist kein Vielfaches von 3.
key-marked = Nein: Ein L bedeckt höchstens einen Punkt. Punkte: { $dots }. L-Formen: { $tiles }.
key-ticked = Das freie Feld kann an { $count } { $count ->
        [one] Stelle
       *[other] Stellen
    } liegen, hier abgehakt.
key-examples = Hier sind Lösungen für einige davon.
key-all-examples = Jeder Fall ist eine dieser Lösungen, gedreht oder gespiegelt.
key-dots = Hat das freie Feld keinen Punkt, so sind { $dots } Punkte zu bedecken. Ein L bedeckt höchstens einen, und es gibt nur { $tiles } L-Formen. Das freie Feld muss also einen Punkt haben.
dots-from-corner = Male einen Punkt auf jedes zweite Feld jeder zweiten Zeile, beginnend in der Ecke oben links.
dots-from-anywhere = Male einen Punkt auf jedes zweite Feld jeder zweiten Zeile. Es gibt vier Arten anzufangen; probiere jede aus.
argument-area = Jedes L bedeckt 3 Felder. Die Zahl der zu bedeckenden Felder ist { $count }, und das ist kein Vielfaches von 3.
argument-unreachable = Kein L erreicht das Feld mit dem „!“.
argument-cut-off = Kein L führt aus dem umrandeten Teil hinaus. Die Zahl seiner Felder ist { $count }, und das ist kein Vielfaches von 3.
argument-door = Der umrandete Teil hat { $count } Felder, und sein einziger Ausgang ist das Feld mit dem Punkt. Das L auf dem Punkt bedeckt zwei davon oder keines. Es bleiben { $fewer } oder { $count }, und beides ist kein Vielfaches von 3.
argument-dots = Ein L bedeckt höchstens einen Punkt, also muss es so viele L-Formen wie Punkte geben. Punkte: { $dots }. L-Formen: { $tiles }.
argument-cases = Dies sind alle Arten, das Feld mit dem Punkt zu bedecken, jeweils mit den L-Formen, die daraus folgen. Jede lässt ein Feld mit „!“ übrig, das kein L erreicht.
key-not-here = Es kann weder das Feld mit dem Kreuz sein noch eines seiner Spiegelbilder.
key-not-at = Es kann nicht das Feld in { $square } sein.
key-nor-alike = Auch keines, das symmetrisch dazu liegt.
key-counting = Zeilen und Spalten zählen ab { $first }.

## The teacher's guide

guide = Für die Lehrkraft
guide-aim = Ziel
guide-aim-text = Die Klasse bedeckt Bretter mit L-Steinen und kommt vom Probieren zum Begründen: Woher wissen wir, dass etwas immer geht, oder nie?
guide-aim-trace = Die Studierenden führen ein rekursives Verfahren von Hand aus, halten seine Aufrufe in einem Baum fest und stellen dann die Rekursionsgleichung für die Zahl der Steine auf und lösen sie.
guide-materials = Material
guide-pencils = Die Blätter, dazu je ein Bleistift und ein Radiergummi.
guide-scissors = Außerdem Scheren. Drucken Sie mit 100 % und prüfen Sie das Lineal auf dem Blatt.
guide-timing = Zeit: etwa { $minutes } Min.
guide-opening = Das L zeigen und gemeinsam ein kleines Brett bedecken
guide-opening-plain = Das Verfahren gemeinsam lesen
guide-cutting = Die Steine ausschneiden
guide-closing = Antworten vergleichen und Gründe sammeln
guide-minutes = { $minutes } Min.: { $activity }
guide-hints = Tipps zu „{ $title }“, einer nach dem anderen
hint-count-pieces = Wie viele Felder sind zu bedecken, und wie viele Steine braucht das?
hint-count-squares = Zähle die leeren Felder. Wie viele L-Formen wären das?
hint-corners = Beginne in den Ecken, wo es am wenigsten Auswahl gibt.
hint-corners-crossed = Beginne in den Ecken und neben dem Kreuz, wo es am wenigsten Auswahl gibt.
hint-shut-in = Prüfe nach jedem L, dass kein Feld eingeschlossen ist.
hint-bricks = Zwei L-Formen bilden einen 2×3-Ziegel. Kannst du einen Teil übrig lassen, der sich mit Ziegeln füllen lässt?
hint-quarters = Teile das Brett in Viertel. Kann ein einziges L je ein Feld der drei Viertel belegen, denen keines fehlt?
hint-only-one = Suche ein Feld, das nur ein einziges L bedecken kann.
hint-discard = Streiche jedes L, das ein Feld einschließen würde. Was bleibt?
hint-trial = Wo zwei möglich sind, zeichne eines dünn ein und verfolge, was es erzwingt.
hint-symmetry = Felder, die symmetrisch liegen, haben dieselbe Antwort. Wie wenige musst du ausprobieren?
hint-turn = Wenn ein L und das freie Feld einen 2×2-Block füllen, drehe das L in diesem Block. Welches Feld ist jetzt frei?
hint-unreachable = Gibt es ein Feld, das kein L erreicht?
hint-cut-off = Gibt es ein Feld, das kein L erreicht, oder einen abgeschnittenen Teil?
hint-door = Gibt es einen Teil, aus dem nur ein schmaler Weg führt? Zähle seine Felder.
hint-dots-from-corner = { dots-from-corner }
hint-dots-compare = Wie viele Punkte kann ein L bedecken? Vergleiche die Zahl der Punkte mit der Zahl der L-Formen.
hint-cases = Wähle ein Feld, das nur wenige L-Formen bedecken können. Probiere jede aus und verfolge, was sie erzwingt.
hints-ladder =
    Welches der vier kleinen Bretter kannst du schon bedecken, und warum?
    Was bräuchten die drei anderen, um so zu sein wie dieses?
    Ihre drei innersten Felder bilden eine Form, die du kennst.
hints-trace =
    Ein Aufruf erledigt ein Viertel ganz, bevor er das nächste beginnt.
    In drei der vier Viertel liegt das belegte Feld unter dem Stein, den ihr Aufrufer gerade gelegt hat.
    Jeder Aufruf legt selbst einen Stein. Wie viele Aufrufe gibt es auf jeder Ebene des Baums?
guide-proof = Der Beweis
guide-proof-text = Jedes Brett der Seitenlänge { $side }, dem ein Feld fehlt, lässt sich bedecken. Beim 2×2-Brett ist der Rest ein L. Teilen Sie ein größeres Brett in Viertel; eines davon enthält das fehlende Feld. Legen Sie ein L so in die Mitte, dass es je ein Feld der drei anderen belegt. Nun ist jedes Viertel dieselbe Aufgabe in halber Größe, und so weiter bis 2×2.
guide-covering = Eine Lösung ist ein Beweis
guide-covering-text = Um zu zeigen, dass sich ein Brett bedecken lässt, genügt es, das einmal zu tun. Hier ist eines der Bretter dieser Stunde.
guide-bricks-text = Zwei L-Formen bilden einen 2×3-Ziegel. Hier belegen die umrandeten Ziegel { $covered } der { $squares } zu bedeckenden Felder.
guide-unique = Warum es nur eine Lösung gibt
guide-unique-text = Folgen Sie den Zahlen auf diesem Brett aus der Stunde. Bei jedem Schritt lässt sich eines der Felder dieses L nicht anders bedecken: Jedes andere L passt dort nicht oder führt in eine Sackgasse. Kein Schritt lässt eine Wahl, also gibt es keine zweite Lösung.
guide-impossible = Warum sich manche Bretter nicht bedecken lassen
guide-impossible-text = Keinen Weg zu finden, ist kein Beweis. Die unlösbaren Bretter dieser Stunde scheitern aus Gründen wie diesen.
guide-extensions = Weiterführende Aufgaben
extension-rectangles = Welche Rechtecke lassen sich ohne fehlendes Feld bedecken? Probiere 2×3, 3×3, 3×4 und 5×6.
extension-large-l = Baue ein großes L aus vier kleinen und dann ein noch größeres aus vier solchen.
extension-own-puzzle = Erfinde eine Aufgabe für jemand anderen. Bedecke ein Brett und radiere dann möglichst viele L-Formen aus, solange nur eine Lösung bleibt.
extension-other-boards = Stelle dieselbe Frage für andere Bretter, etwa 2×5, 4×7 und 5×8. Auf welchen darf jedes Feld fehlen?
extension-impossible = Erfinde ein Brett, das sich nicht bedecken lässt, obwohl die Zahl seiner Felder ein Vielfaches von 3 ist.
extension-depth = Wie viele Aufrufe sind bei der Seitenlänge { $side } höchstens gleichzeitig offen? Wie wächst die Laufzeit mit der Zahl der Felder?
extension-induction = Schreibe den Beweis als Induktion über { $k }: Der Anfang ist 2×2, und der Schritt führt von der Seitenlänge { $half } zu { $side }.
extension-count = Sei { $count } die Zahl der Steine auf einem Brett der Seitenlänge { $side }, dem ein Feld fehlt. Begründe, warum { $base } und { $recurrence } gilt. Daraus folgt { $formula }, also ist { $multiple } immer ein Vielfaches von 3.

## The page to play with

play-title = Das Schachbrett mit Lücke
play-controls = Bedienung
play-explore = Erkunden
play-solve = Lösen
play-size = Größe des Bretts
play-puzzle = Aufgabe
play-back = Einen Schritt zurück
play-forward = Einen Schritt weiter
play-play = Abspielen
play-pause = Pause
play-tiles = Steine
play-levels = Ebenen
play-by = Was ein Schritt legt
play-by-tile = Stein für Stein
play-by-level = Ebene für Ebene
play-shaded = Farbe nach Ebene
play-key-missing = zählt als Lücke
play-key-given = vorgegebener Stein
play-turn = Drehen
play-undo = Zurück
play-hint = Tipp
play-clear = Leeren
play-save-svg = SVG speichern
play-save-png = PNG speichern
play-move-help = Verschiebe die Lücke durch Klicken, Ziehen oder mit den Pfeiltasten.
play-step-help = Die Tasten + und − gehen schrittweise vor und zurück, ebenso ein Presenter.
play-solve-help = Klicke auf ein Feld, um die Ecke eines Steins daraufzulegen, und auf einen Stein, um ihn wegzunehmen. Tasten: Pfeile bewegen, Eingabe legt oder entfernt, R dreht, U macht rückgängig, H gibt einen Tipp.
play-no-script = Diese Seite braucht JavaScript.
play-board = Brett aus { $rows } mal { $cols } Feldern.
play-shape = Figur innerhalb von { $rows } mal { $cols } Feldern.
play-count = { $shown } von { $total }
play-laid = Gelegte Steine: { $shown } von { $total }.
play-start = Dem { $size }-Brett fehlt ein Feld, und noch liegt kein Stein.
play-level = Ebene { $level } von { $levels }.
play-split = Das { $size }-Brett ab { $square } wird geteilt. Mit einem Stein in der Mitte fehlt jedem Viertel ein Feld.
play-split-all = Jedes { $size }-Brett wird geteilt. Mit einem Stein in jeder Mitte fehlt jedem Viertel ein Feld.
play-base = Dem { $size }-Brett ab { $square } fehlt ein Feld, also bedeckt es ein Stein.
play-base-all = Jedem { $size }-Brett fehlt ein Feld, also bedeckt es ein Stein.
play-paused = Angehalten.
play-shrunk = Das Brett ist jetzt kleiner: Tipps gibt es nur bis { $size }.
play-kept = Deine Steine liegen noch. Für eine andere Lücke leere zuerst das Brett.
play-bad-link = Ein Teil dieses Links war nicht lesbar und wurde weggelassen.
play-solved = Gelöst! Alle Felder sind bedeckt.
play-to-go = Noch { $count }.
play-no-move = Es gibt keinen Zug mehr: Nirgends passt ein Stein.
play-placed = Stein gelegt bei { $square }.
play-removed = Stein entfernt.
play-turned = Stein gedreht.
play-no-room = Dort kann kein Stein seine Ecke haben.
play-given = Dieser Stein ist vorgegeben und bleibt liegen.
play-stuck = Dieser Stein hat keinen Platz zum Drehen.
play-next = Der nächste Stein ist { $corner } offen.
play-undone = Rückgängig gemacht.
play-cleared = Geleert.
play-thinking = Einen Moment…
play-hinted = Tipp: ein Stein ab { $square }.
play-hinted-only = Tipp: Kein anderer Stein kann { $square } bedecken.
play-hinted-strands = Tipp: Jeder andere Stein bei { $square } lässt ein Feld übrig, auf das kein Stein passt.
play-hinted-dead-ends = Tipp: Jeder andere Stein bei { $square } führt in eine Sackgasse.
play-dead-end = Diese Steine führen in eine Sackgasse. Nimm einige weg.
play-impossible = Dieses Brett lässt sich nicht bedecken. Weißt du, warum?
play-on-free = { $square }: frei.
play-on-taken = { $square }: belegt.
