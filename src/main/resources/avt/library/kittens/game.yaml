# yaml-language-server: $schema=game.schema.json
# The first hours of Kittens Game: caps, refining, jobs and three technologies, at 5 game ticks a second.
# Figures: js/buildings.js, village.js, science.js and workshop.js in github.com/nuclear-unicorn/kittensgame
# (0af3a12). The library's effects are unchecked.
# Left out: seasons, happiness, skills and starvation. A hut's two kittens arrive at once, and the player
# clicks 2 catnip a second. Try:
#   avt optimize game.yaml --until 'mineral_axes >= 1'
#   avt optimize game.yaml --maximize science --horizon 1h --set season=0.25
format: 1
title: {en: Kittens Game, ru: Kittens Game}
clock: {period: 1s, ticks_per_period: 1}
tables:
  # `food` stands in for starvation: nobody is housed or taken off the farm unless it covers everyone.
  buildings: |
    name,     catnip, wood, minerals, ratio, kittens, needs,       ru
    Field,    10,     ,     ,         1.12,  ,        ,            Поле мяты
    Hut,      ,       5,    ,         2.5,   2,       food >= 8.5, Хижина
    Library,  ,       25,   ,         1.15,  ,        ,            Библиотека
    Barn,     ,       50,   ,         1.75,  ,        agriculture, Амбар
    Mine,     ,       100,  ,         1.15,  ,        mining,      Шахта
    Workshop, ,       100,  400,      1.15,  ,        mining,      Мастерская
  technologies: |
    name,         science, minerals, needs,         ru
    Calendar,     30,      ,         ,              Календарь
    Agriculture,  100,     ,         calendar,      Земледелие
    Mining,       500,     ,         agriculture,   Горное дело
    Mineral axes, 100,     500,      workshop >= 1, Каменные топоры
  jobs: |
    name,    needs,        may leave, ru
    Cutter,  ,             ,          Лесоруб
    Farmer,  agriculture,  food >= 5, Фермер
    Scholar, library >= 1, ,          Учёный
    Miner,   mine >= 1,    ,          Шахтёр
start: {catnip: 0, wood: 0, minerals: 0, science: 0, idle: 0}
define:
  season: 1
  food: 2 + 0.625 * field * season + 5 * farmer - 8.5 * hut
production:
  catnip: {rate: food, cap: 5000 + 5000 * barn}
  wood: {rate: 0.09 * cutter * (1 + 0.7 * mineral_axes), cap: 200 + 200 * barn}
  minerals: {rate: 0.25 * miner * (1 + 0.2 * mine), cap: 250 + 250 * barn}
  science: {rate: 0.175 * scholar * (1 + 0.1 * library), cap: 250 * library}
actions:
  refine: {cost: {catnip: 100}, gain: {wood: 1}}
each:
  b in buildings:
    start: {$b: 0}
    labels: {$b: {en: b.name, ru: b.ru}}
    actions:
      $b:
        requires: b.needs
        cost: {catnip: b.catnip * b.ratio ^ b, wood: b.wood * b.ratio ^ b, minerals: b.minerals * b.ratio ^ b}
        gain: {$b: 1, idle: b.kittens}
  t in technologies:
    start: {$t: 0}
    labels: {$t: {en: t.name, ru: t.ru}}
    actions:
      $t: {limit: 1, requires: t.needs, cost: {science: t.science, minerals: t.minerals}, gain: {$t: 1}}
  j in jobs:
    start: {$j: 0}
    labels: {$j: {en: j.name, ru: j.ru}}
    actions:
      hire_$j: {requires: j.needs, cost: {idle: 1}, gain: {$j: 1}}
      free_$j: {requires: j.may_leave, cost: {$j: 1}, gain: {idle: 1}}
labels: {catnip: {en: catnip, ru: мята}, wood: {en: wood, ru: древесина}, science: {en: science, ru: наука}}
