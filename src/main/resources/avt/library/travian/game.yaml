# yaml-language-server: $schema=game.schema.json
# One Travian 3.6 village (4-4-4-6) at speed x1, with one building queue.
# Figures: github.com/Shadowss/TravianZ at 0f58d238 (GameEngine/Data/buidata.php). The starting stocks
# and storage are unchecked. Left out: quests, raids, oases, gold and all other buildings.
# `woodcutter_5` counts the woodcutters of level 5 or more. Try:
#   avt optimize game.yaml --maximize pop --horizon 14d
#   avt optimize game.yaml --until 'woodcutter_5 >= 4 and clay_pit_5 >= 4' --check-in 4h
format: 1
title: {en: Travian village, ru: Деревня в Travian}
clock: {period: 1h, ticks_per_period: 3600}
tables:
  buildings: |
    name,          plots, start, ru
    Woodcutter,    4,     0,     Лесопилка
    Clay pit,      4,     0,     Глиняный карьер
    Iron mine,     4,     0,     Железный рудник
    Cropland,      6,     0,     Ферма
    Warehouse,     1,     0,     Склад
    Granary,       1,     0,     Амбар
    Main building, 1,     1,     Главное здание
  woodcutter: woodcutter.csv
  clay_pit: clay_pit.csv
  iron_mine: iron_mine.csv
  cropland: cropland.csv
  warehouse: warehouse.csv
  granary: granary.csv
  main_building: main_building.csv
start: {wood: 750, clay: 750, iron: 750, crop: 750, pop: 2, queue: 1}
production:
  wood: {rate: woodcutter.output, cap: warehouse.room}
  clay: {rate: clay_pit.output, cap: warehouse.room}
  iron: {rate: iron_mine.output, cap: warehouse.room}
  crop: {rate: cropland.output - pop, cap: granary.room}
each:
  b in buildings:
    labels: {$b: {en: b.name, ru: b.ru}}
    levels:
      $b:
        table: $b
        plots: b.plots
        start: b.start
        cost: {wood: level.wood, clay: level.clay, iron: level.iron, crop: level.crop}
        uses: {queue: 1}
        delay: ceil(3600 * level.time * main_building.pace / 100) / 3600  # In whole seconds.
        gain: {pop: level.pop}
labels:
  wood: {en: wood, ru: древесина}
  clay: {en: clay, ru: глина}
  iron: {en: iron, ru: железо}
  crop: {en: crop, ru: зерно}
  pop: {en: population, ru: население}
