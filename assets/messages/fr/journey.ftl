journey-title = Voyage
journey-chapter = Chapitre { $number }
journey-chapter-named = Chapitre { $number } : { $title }
journey-numbered = { $number }. { $title }
journey-host = avec { $bot }
journey-chapters = Chapitres
journey-previous = Chapitre précédent
journey-next = Chapitre suivant
journey-to-current = Retour au chapitre { $number }
journey-test = Test du chapitre
journey-test-out = Valider le chapitre par un test
journey-again = Refaire
journey-lessons-done = Leçons faites : { $done } sur { $lessons }
journey-match-first = Termine d’abord cette partie.
journey-rogue-stars = Ton record : une étoile pour la traversée, une sans subir de frappe, et une pour l’idéal.

lesson-once-more = Encore une fois
lesson-host-tip = { $bot } conseille
lesson-done = Leçon terminée
lesson-score = { $right } sur { $exercises } du premier coup
test-rules = Un seul essai à chaque fois, sans indice. Erreurs permises pour réussir : { $wrong }.
test-failed = Pas encore
test-needs = Il faut { $right } bonnes réponses. Revois une leçon et réessaie quand tu veux.
placement-title = Ton niveau
placement-place = { $number } sur { $most } au plus
placement-stop = Arrêter
placement-rules = Un seul essai à chaque fois. Si tu hésites, dis-le : cela décide seulement où tu commences.
placement-result = Tu commences au chapitre { $number }
placement-open = Tous les autres chapitres te sont aussi ouverts, sur la carte.

plan-minutes = { $minutes } min
plan-done = Fini aujourd’hui
plan-start = Commencer
plan-more = Encore
plan-next = Ensuite : { $step }
plan-begin = Par où commencer
plan-begin-why = Le premier pas de ton Voyage
plan-drills = Corrige tes erreurs
plan-lines = Tes ouvertures
plan-lines-why = Une ligne ou deux à apprendre ou revoir
plan-refresher-why = D’après tes parties : { $skill }
plan-puzzles =
    { $puzzles ->
        [one] { $puzzles } problème
       *[other] { $puzzles } problèmes
    }
plan-puzzles-why = À travailler : { $skill }
plan-match-why = Ton adversaire : { $bot }
plan-review = Bilan de ta partie
plan-review-why = Vois ce qui a été décisif

skills-title = Tes acquis
skills-how = D’après tes leçons, tes problèmes et tes cinq dernières parties
skills-trouble = Cela coince souvent dans tes parties, alors ton programme y revient.
week-played =
    { $days ->
        [0] Pas encore joué cette semaine
        [one] { $days } jour joué cette semaine
       *[other] { $days } jours joués cette semaine
    }
week-day =
    { $day ->
        [1] Lu
        [2] Ma
        [3] Me
        [4] Je
        [5] Ve
        [6] Sa
       *[7] Di
    }
week-hung = Pièces laissées en prise par partie : { NUMBER($first, minimumFractionDigits: 1) } ta première semaine, { NUMBER($now, minimumFractionDigits: 1) } ces sept derniers jours.
week-hung-first = Pièces laissées en prise par partie : { NUMBER($first, minimumFractionDigits: 1) } ta première semaine.
week-missed = Bonnes prises manquées par partie : { NUMBER($first, minimumFractionDigits: 1) } ta première semaine, { NUMBER($now, minimumFractionDigits: 1) } récemment.
week-missed-first = Bonnes prises manquées par partie : { NUMBER($first, minimumFractionDigits: 1) } ta première semaine.
week-blunders = Gaffes par partie : { NUMBER($first, minimumFractionDigits: 1) } ta première semaine, { NUMBER($now, minimumFractionDigits: 1) } récemment.
week-blunders-first = Gaffes par partie : { NUMBER($first, minimumFractionDigits: 1) } ta première semaine.
weakness-opening = L’ouverture
weakness-opening-advice = Prends le centre, sors chaque pièce en un coup, et roque.
weakness-endings = Finales
weakness-endings-advice = Mets ton roi en jeu, et compte les coups de chaque pion passé.

review-lesson = Leçon : { $title }
review-left-own = { $name } : tu as dévié au coup { $number }, où la ligne prévoit { $book }.
review-left-theirs = { $name } : les { NAME($side) } ont quitté tes lignes au coup { $number }.
review-left-never = { $name } : la partie a suivi tes lignes jusqu’au coup { $number }.
week-how = Selon le décompte du coach, dans les parties de dix coups ou plus.
skills-skipped = Un chapitre que tu as sauté démarre aux deux tiers.
