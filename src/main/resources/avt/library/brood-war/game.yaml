# yaml-language-server: $schema=game.schema.json
# StarCraft: Brood War, Protoss, as BOSS models it. One period is a frame, of 42 ms.
# Figures: github.com/davechurchill/BOSS at 60cbaa2 (bin/config/BWData.json, src/BOSS/GameState.cpp).
# Left out: walking, saturation, expansions and most units. Unlike in BOSS, the player chooses when probes
# go on and off gas. Try:
#   avt optimize game.yaml --until 'dark_templar >= 2'
#   avt optimize game.yaml --until 'dragoon >= 12' --require 'zealot >= 1 by 3m'
format: 1
title: {en: Brood War Protoss, ru: Протоссы в Brood War}
clock: {period: 42ms, ticks_per_period: 1}
tables:
  buildings: |
    name,        minerals, gas, frames, needs,   limit, supply, gates, gas slots, ru
    Pylon,       100,      ,    450,    ,        ,      8,      ,      ,          Пилон
    Assimilator, 100,      ,    600,    ,        1,     ,       ,      3,         Ассимилятор
    Gateway,     150,      ,    900,    pylon,   ,      ,       1,     ,          Врата
    Core,        200,      ,    900,    gateway, ,      ,       ,      ,          Кибернетическое ядро
    Citadel,     150,      100, 900,    core,    ,      ,       ,      ,          Цитадель Адуна
    Archives,    150,      200, 900,    citadel, ,      ,       ,      ,          Архивы тамплиеров
  units: |
    name,         minerals, gas, frames, needs,    ru
    Zealot,       100,      ,    600,    ,         Зилот
    Dragoon,      125,      50,  750,    core,     Драгун
    Dark templar, 125,      100, 750,    archives, Тёмный тамплиер
start: {minerals: 50, gas: 0, miners: 4, gassers: 0, gas_slots: 0, supply: 5, idle_nexus: 1, idle_gates: 0}
production:
  minerals: {rate: 0.045 * miners}
  gas: {rate: 0.07 * gassers}
actions:
  probe: {cost: {minerals: 50, supply: 1}, uses: {idle_nexus: 1}, delay: 300, gain: {miners: 1}}
  to_gas: {cost: {miners: 1, gas_slots: 1}, gain: {gassers: 1}}
  off_gas: {cost: {gassers: 1}, gain: {miners: 1, gas_slots: 1}}
each:
  b in buildings:
    start: {$b: 0}
    labels: {$b: {en: b.name, ru: b.ru}}
    actions:
      $b:
        requires: b.needs
        limit: b.limit
        cost: {minerals: b.minerals, gas: b.gas}
        delay: b.frames
        gain: {$b: 1, supply: b.supply, idle_gates: b.gates, gas_slots: b.gas_slots}
  u in units:
    start: {$u: 0}
    labels: {$u: {en: u.name, ru: u.ru}}
    actions:
      $u:
        requires: u.needs
        cost: {minerals: u.minerals, gas: u.gas, supply: 2}
        uses: {idle_gates: 1}
        delay: u.frames
        gain: {$u: 1}
labels: {minerals: {en: minerals, ru: минералы}, gas: {en: gas, ru: газ}, probe: {en: Probe, ru: Зонд}}
