# Class lists.
# This French translation is model-made, and no native speaker has checked it.

## Class lists

wrong-encoding = la ligne { $line } n’est pas en { $encoding } : le fichier a été enregistré dans un autre encodage
wrong-encoding-hint = enregistrez-le de nouveau en UTF-8
list-other-encoding = ou choisissez [encoding={ $label }] si ceci est correct : { $sample }
list-row-cells = la ligne { $number } contient { $cells }
list-no-column = la liste n’a pas de colonne `{ $column }`
list-no-column-hint = indiquez dans { $option } un en-tête ou un numéro
list-several-fields = la ligne { $number } a plusieurs champs, et aucun en-tête ne dit lequel contient le nom
list-no-name-column = aucune colonne dont l’en-tête annonce des noms ne contient de noms
list-choose-columns = choisissez [name-column] ; le prénom et le nom peuvent être dans deux colonnes
list-row = la ligne { $number } (`{ $text }`)
list-private = { $row } contient autre chose qu’un nom, et cela ne doit pas être imprimé
list-private-hint = retirez ce qui suit le nom, ou déplacez-le dans une autre colonne et choisissez [name-column]

## A row that may be no pupil. Each of the doubts is the `why` of `list-doubt`.

list-doubt = { $row } { $why }
doubt-no-name = n’a pas de nom
doubt-lost-letters = a perdu des lettres à l’enregistrement du fichier
doubt-no-letters = ne contient aucune lettre
doubt-heading = ressemble à un en-tête
doubt-remark = semble contenir autre chose qu’un nom
doubt-apart = est à l’écart des autres
list-leave-out = corrigez la liste, ou écartez { $others ->
    [0] cette ligne
   *[other] cette ligne et d’autres lignes douteuses ({ $others })
    } avec [list-rows={ $rows }]
list-print-all = pour imprimer toutes les lignes telles quelles, indiquez [list-rows={ $rows }]
list-other-columns = si les noms sont dans d’autres colonnes, choisissez-les dans [name-column]

## More doubts about a row

doubt-formula = contient une formule en erreur au lieu d’un nom
doubt-repeats = répète un nom, comme bien des lignes
doubt-merged = est fusionnée comme un titre
doubt-unlike = { $how }, contrairement aux autres
doubt-no-comma = n’a pas de virgule
doubt-part-of-name = n’a qu’une partie de nom
doubt-signs = contient des chiffres ou des signes
doubt-small-letters = contient des mots en minuscules
doubt-capitals = contient un mot en capitales
doubt-teacher = est peut-être un enseignant
doubt-comma = a une virgule
doubt-width = a un autre nombre de champs ({ $fields } au lieu de { $expected })
doubt-one-word = est peut-être un titre : c’est la seule d’un mot
doubt-empty-columns = est vide là où les autres sont remplies

## Columns and rows

list-same-headings = plusieurs colonnes ont le même titre ; le titre les prend toutes, un numéro une seule
list-after-commas = après les virgules viennent des prénoms, ou des notes à ne pas imprimer
list-many-columns = les noms peuvent être dans bien des colonnes
list-rival-column = les noms peuvent être sous { $headings }, mais aussi en colonne { $column }
list-with = { $first } avec { $second }
save-as-list = enregistrez en CSV UTF-8, .xlsx ou .ods
at-row = ligne { $number }
at-cell = une cellule
list-open-quote = ligne { $number } : `{ $line }` ouvre un guillemet sans le fermer
list-open-quote-hint = fermez-le ou retirez-le
list-is-utf8 = la liste est en UTF-8 mais lue en { $name } ; si les noms sont faux, retirez [encoding]
list-is-xls = le fichier est un .xls ou a un mot de passe
save-without-password = enregistrez sans mot de passe en CSV UTF-8, .xlsx ou .ods
list-has-no-sheets = la liste est du texte, sans feuilles
name-too-long = { $row } dépasse les { $most } octets d’un nom
name-a-line = écrivez un nom par ligne
rows-left-out = lignes omises { $why } ({ $count } ; nº { $numbers }) : { $quoted }
rows-above = au-dessus des noms
rows-no-pupil = sans élève
rows-beyond = hors de [list-rows]
rows-beyond-with-pupils = hors de [list-rows], peut-être avec des élèves
and-more = { $first } et { $count } de plus
under-headings = { $names } sous { $headings }
count-names = noms ({ $count })
read-names = lus : { $names }, de { $first } à { $last }
read-one-name = lus : { $names } : { $name }
first-row-is-pupil = `{ $name }` est pris pour un élève ; si c’est un titre, donnez-le dans [name-column] au lieu d’un numéro
name-again = `{ $name }` revient en ligne { $number } et reçoit une seconde fiche
no-names-in-rows = il n’y a pas de noms aux lignes { $rows }
give-pupil-rows = indiquez dans [list-rows] les lignes des élèves
no-names = la liste n’a pas de noms
not-rows = `{ $text }` n’est pas une liste de lignes
not-rows-hint = comptez dès 1, comme 3-30,32
one-name-or-two = `{ $first }, { $second }` peut être un nom ou deux
for-two-pupils = séparez deux noms par une ligne ou un point-virgule
for-one-pupil = pour un seul, retirez la virgule ou choisissez 1 et 2 dans [name-column]
list-too-large = la liste a plus de { $most } { $things }
noun-rows = lignes
noun-columns = colonnes
noun-cells = cellules
give-one-class = donnez la liste d’une seule classe

## Workbooks

filled-sheets = les feuilles remplies sont `{ $sheets }`
choose-sheet = indiquez dans [list-sheet] un nom ou un numéro
no-such-sheet = il n’y a pas de feuille `{ $wanted }`
several-sheets = plusieurs feuilles sont remplies
took-sheet = la feuille `{ $active }`, ouverte à l’enregistrement, a été lue ; [list-sheet] choisit parmi `{ $sheets }`
workbook-too-large = décompressé, le fichier dépasse { $mebibytes } Mio
workbook-too-large-hint = n’enregistrez que les noms, ou en CSV UTF-8
workbook-damaged = le classeur est illisible
hidden-rows = lignes masquées omises ({ $count }) : { $numbers }
