# yaml-language-server: $schema=game.schema.json
# One OGame planet at speed x1.
# Figures: github.com/lanedirt/OGameX at 68964c0 (app/GameObjects/*.php, app/Services/PlanetService.php).
# Left out: classes, officers, raids, production sliders, and all that the first cargo ship does not need.
# `invested` is the price of all that has been finished. Try:
#   avt optimize game.yaml --until 'cargo >= 1'
#   avt optimize game.yaml --maximize invested --horizon 7d --check-in 6h
format: 1
title: {en: OGame opening, ru: Начало OGame}
clock: {period: 1h, ticks_per_period: 3600}
tables:
  works: |
    name,             metal, crystal, deut, factor, max, queue, yard, lab, requires,                              ru
    Metal mine,       60,    15,      ,     1.5,    ,    1,     ,     ,    ,                                      Рудник металла
    Crystal mine,     48,    24,      ,     1.6,    ,    1,     ,     ,    ,                                      Рудник кристалла
    Deut synthesizer, 225,   75,      ,     1.5,    ,    1,     ,     ,    ,                                      Синтезатор дейтерия
    Solar plant,      75,    30,      ,     1.5,    ,    1,     ,     ,    ,                                      Солнечная электростанция
    Metal storage,    1000,  ,        ,     2,      8,   1,     ,     ,    ,                                      Хранилище металла
    Crystal storage,  1000,  500,     ,     2,      8,   1,     ,     ,    ,                                      Хранилище кристалла
    Deut tank,        1000,  1000,    ,     2,      8,   1,     ,     ,    ,                                      Ёмкость для дейтерия
    Robotics,         400,   120,     200,  2,      ,    1,     ,     ,    ,                                      Фабрика роботов
    Shipyard,         400,   200,     100,  2,      ,    1,     1,    ,    robotics >= 2,                         Верфь
    Research lab,     200,   400,     200,  2,      ,    1,     ,     1,   ,                                      Лаборатория
    Energy tech,      ,      800,     400,  2,      ,    ,      ,     1,   research_lab >= 1,                     Энергетическая технология
    Combustion,       400,   ,        600,  2,      ,    ,      ,     1,   research_lab >= 1 and energy_tech >= 1, Реактивный двигатель
start: {metal: 500, crystal: 500, deut: 0, invested: 0, queue: 1, lab_free: 1, yard_free: 1, cargo: 0}
define:
  speed: 1
  temperature: 20
  curve(n): n * 1.1 ^ n
  used: ceil(10 * curve(metal_mine)) + ceil(10 * curve(crystal_mine)) + ceil(20 * curve(deut_synthesizer))
  power: if(used == 0, 1, min(100, floor(100 * floor(20 * curve(solar_plant)) / used)) / 100)
  room: [10000, 20000, 40000, 75000, 140000, 255000, 470000, 865000, 1590000]
  lasts(hours): max(1, floor(3600 * hours / speed)) / 3600
  pace(building, n): if(building, 2500 * max(4 - (n + 1) / 2, 1) * (1 + robotics), 1000 * (1 + research_lab))
production:
  metal: {rate: speed * (30 + floor(30 * curve(metal_mine) * power)), cap: room(metal_storage)}
  crystal: {rate: speed * (15 + floor(20 * curve(crystal_mine) * power)), cap: room(crystal_storage)}
  deut: {rate: speed * floor(10 * curve(deut_synthesizer) * (1.44 - 0.004 * temperature) * power), cap: room(deut_tank)}
each:
  w in works:
    labels: {$w: {en: w.name, ru: w.ru}}
    define: {$w_price(base): floor(base * w.factor ^ w)}
    levels:
      $w:
        max: w.max
        requires: w.requires
        cost: {metal: $w_price(w.metal), crystal: $w_price(w.crystal), deut: $w_price(w.deut)}
        uses: {queue: w.queue, yard_free: w.yard, lab_free: w.lab}
        delay: lasts(($w_price(w.metal) + $w_price(w.crystal)) / pace(w.queue, w))
        gain: {invested: $w_price(w.metal) + $w_price(w.crystal) + $w_price(w.deut)}
actions:
  small_cargo:
    requires: shipyard >= 2 and combustion >= 2
    cost: {metal: 2000, crystal: 2000}
    uses: {yard_free: 1}
    delay: lasts(4000 / (2500 * (1 + shipyard)))
    gain: {cargo: 1, invested: 4000}
labels: {metal: {en: metal, ru: металл}, crystal: {en: crystal, ru: кристалл}, deut: {en: deuterium, ru: дейтерий}, small_cargo: {en: Small cargo, ru: Малый транспорт}}
