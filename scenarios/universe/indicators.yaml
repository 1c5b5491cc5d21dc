# Part of universe.yaml: what is shown of it. The scales, the bands' edges and their colours are the
# original's; the wording is illustrative. No band has any effect on play.
format: 1
extends: trends.yaml

labels:
  years: {en: years, ru: лет}
  density: {en: density, ru: плотность}
  # Groups of kinds in the charts; interactions, budgets and sums.
  nebula: {en: nebulae, ru: туманности}
  body: {en: dwarfs and remnants, ru: карлики и остатки звёзд}
  star: {en: stars, ru: звёзды}
  explosion: {en: explosions, ru: взрывы}
  lifeless: {en: lifeless planets, ru: безжизненные планеты}
  living: {en: planets fit for life, ru: планеты для жизни}
  eons: {en: early life, ru: ранняя жизнь}
  tribes: {en: tribes, ru: племена}
  exposed: {en: early civilisations, ru: ранние цивилизации}
  sheltered: {en: planetary civilisations, ru: планетные цивилизации}
  stellar: {en: stellar civilisations, ru: звёздные цивилизации}
  ringed: {en: civilisations in rings, ru: цивилизации колец}
  sphered: {en: civilisations in spheres, ru: цивилизации сфер}
  minded: {en: civilisations in star brains, ru: цивилизации звёздных мозгов}
  spacefaring: {en: the last ageing stage, ru: последняя стареющая стадия}
  planet: {en: the final stage, ru: конечная стадия}
  structure: {en: structures, ru: структуры}
  war: {en: wars, ru: войны}
  colony: {en: colonies, ru: колонии}
  dwarf_stars: {en: dwarf stars, ru: звёзды-карлики}
  all_stars: {en: all stars, ru: все звёзды}
  rings: {en: rings, ru: кольца}
  spheres: {en: spheres, ru: сферы}
  brains: {en: star brains, ru: звёздные мозги}
  body_mass: {en: mass of bodies, ru: масса тел}
  body_volume: {en: volume of bodies, ru: объём тел}
  brown_dwarfs: {en: brown dwarfs, ru: бурые карлики}
  civilisations: {en: civilisations, ru: цивилизации}
  worship: {en: worship, ru: поклонение}

cohorts: {unit: years}

indicators:
  energy:
    title: {en: Energy, ru: Энергия}
    value: energy
    position: energy / 1e14
  density:
    title: {en: Density, ru: Плотность}
    value: density
    position: ln(density * 1e5) / ln(9e4)
    scales:
      - when: density <= 1e-5
        title: {en: "Density: towards the Big Rip", ru: "Плотность: к Большому разрыву"}
        position: (log10(max(density, 1e-7)) + 7) / 2
      - when: density >= 0.9
        title: {en: "Density: towards the Big Crunch", ru: "Плотность: к Большому сжатию"}
        position: (density - 0.9) * 10
    bands:
      - {when: density <= 1e-7, colour: "#FF0000FF", label: {en: torn apart, ru: разрыв}}
      - {when: density <= 1e-6, colour: "#DF2020BF", label: {en: close to a rip, ru: разрыв близок}}
      - {when: density <= 1e-5, colour: "#C040407F", label: {en: too thin, ru: слишком разрежена}}
      - {when: density >= 1, colour: "#00C0FFFF", label: {en: collapsed, ru: сжатие}}
      - {when: density >= 0.97, colour: "#20B0DFBF", label: {en: close to a crunch, ru: сжатие близко}}
      - {when: density >= 0.9, colour: "#40A0C07F", label: {en: too dense, ru: слишком плотна}}
