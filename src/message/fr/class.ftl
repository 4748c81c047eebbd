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
