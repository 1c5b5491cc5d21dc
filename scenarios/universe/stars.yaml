# Part of universe.yaml: the world's parameters, its environment, stars and planets.
# Ages are years. Masses, volumes, lifespans, rates and chances are illustrative, except the
# brown dwarf's five billion years, the one-year explosions and the nurseries' automatic shares.
format: 1

start:
  {burn: 10, explosiveness: 10, aggression: 10, auto_hydrogen: 0, new_auto_hydrogen: 0,
   quota_earned: 0, quota_used: 0, dwarf_fuel: 0, dwarfs_due: 0}

define:
  multiplier(x): pow(10, (x - 10) / 9)
  burning: multiplier(burn)
  shining: if(burning <= 1, burning, sqrt(burning))
  bursting: multiplier(explosiveness)

  # These are prices too. Paying for a star thus moves neither the total mass nor the metals, and its
  # planets follow the metallicity from before the payment.
  red_dwarf_mass: 3
  yellow_dwarf_mass: 10
  blue_giant_mass: 200
  hypergiant_mass: 1000
  nursery_mass: 10000
  star_lot: 400 * red_dwarf_mass + 60 * yellow_dwarf_mass + blue_giant_mass

  all_hydrogen: hydrogen + auto_hydrogen + new_auto_hydrogen + dwarf_fuel / 10
  total_mass: all_hydrogen + helium + metals + black_hole_mass + body_mass
  total_volume: space + body_volume + voids * 1e22
  metallicity: if(total_mass == 0, 0, max(0, 0.4 * ln(100 * metals / total_mass + 0.11) + 0.88))
  background(mass): 65536 * if(mass == 0, 1, if(mass < 1e10, pow(mass, 0.1), 10))
  density: 1.23456e-7 * sqrt(background(total_mass) + total_mass) / pow(max(1, total_volume), 1 / 6)
  blast_factor: if(total_volume == 0, 1, clamp(space / total_volume, 0, 1))

cohorts:
  speed: years_per_period
  window: if(lifespan > 10, lifespan / 40, lifespan)

  destruction:
    levels: [rocky, none]
    blast: {level: 1, factor: blast_factor, density: density}

  sums:
    body_mass: {of: body, each: mass * members}
    body_volume: {of: body, each: volume * members}
    brown_dwarfs: {of: [hot_brown_dwarf, cold_brown_dwarf]}

  templates:
    body:
      with: {mass: 0, volume: 0}
    nebula:
      like: body
      with: {mass: nursery_mass, volume: 1e6, gas: 0, auto: 0}
      produces: {hydrogen: gas * (1 - auto), new_auto_hydrogen: gas * auto}
    star:
      like: body
      with: {span: 1, planets: 1}
      lifespan: span / burning
      rescale: true
      produces: {helium: 0.1 * mass / span * shining, space: 1e30 * mass / span * shining}
      # Planets for each star, times their chance, times the metallicity.
      born_with:
        gas_giant: 2 * 0.5 * planets * metallicity
        asteroid_belt: 1 * 0.5 * planets * metallicity
        rocky: 3 * 0.5 * planets * metallicity
        habitable: 1 * 0.2 * planets * metallicity
    explosion:
      like: body
      lifespan: 1
      with: {power: 0}
      blast: power * bursting
      produces: {space: 1e32 * power * bursting}
      yields: {metals: mass / 10, hydrogen: mass / 2}
    planet:
      like: body
      with: {mass: 0.001}
    lifeless:
      like: planet
      protection: 1

  kinds:
    nursery: {like: nebula, with: {gas: 1e-4, auto: 0.5}}
    ancient_nursery: {like: nebula, with: {gas: 3e-4, auto: 0.65}}

    hot_brown_dwarf: {like: body, with: {mass: 0.1}, lifespan: 5e9 / burning, rescale: true, becomes: cold_brown_dwarf}
    cold_brown_dwarf: {like: body, with: {mass: 0.1}}
    red_dwarf: {like: star, with: {mass: red_dwarf_mass, volume: 1, span: 1e12}, becomes: white_dwarf}
    yellow_dwarf: {like: star, with: {mass: yellow_dwarf_mass, volume: 3, span: 1e10}, becomes: white_dwarf, destroys: 1}
    blue_giant:
      like: star
      with: {mass: blue_giant_mass, volume: 100, span: 2e7, planets: 0.5}
      outcomes:
        burst: {chance: "min(1, 0.02 * bursting)", to: gamma_burst}
        usual: {to: supernova}
    hypergiant:
      like: star
      with: {mass: hypergiant_mass, volume: 1000, span: 3e6, planets: 0.1}
      outcomes:
        burst: {chance: "min(1, 0.1 * bursting)", to: gamma_burst}
        usual: {to: hypernova}

    supernova: {like: explosion, with: {mass: 200, power: 0.01}, destroys: 1, becomes: {neutron_star: 9, black_hole: 1}}
    hypernova: {like: explosion, with: {mass: 1000, power: 0.1}, destroys: 2, becomes: black_hole}
    gamma_burst: {like: explosion, with: {mass: 200, power: 1}, destroys: 2, becomes: black_hole}

    white_dwarf: {like: body, with: {mass: 3}}
    neutron_star: {like: body, with: {mass: 15}}
    black_hole: {like: body, with: {mass: 50}}

    gas_giant: {like: lifeless, with: {mass: 0.01}}
    asteroid_belt: {like: lifeless}
    rocky: {like: lifeless}

# Automatic stars. A thousandth of the new automatic hydrogen is the brown dwarfs' quota, at 0.1 each.
# The quota is counted in hundredths of a dwarf, and prepaid fuel in tenths of a unit of hydrogen.
events:
  automatic_stars:
    every: 1
    requires: new_auto_hydrogen > 0
    set:
      auto_hydrogen: auto_hydrogen + new_auto_hydrogen
      new_auto_hydrogen: 0
      quota_earned: >-
        min(quota_earned + new_auto_hydrogen,
            quota_used + 100 * (10 * (auto_hydrogen + new_auto_hydrogen) + dwarf_fuel))
    # A part of a dwarf is its chance. One that comes early leaves the quota below 0.
    after:
      set:
        dwarfs_due: >-
          min(floor((max(0, quota_earned - quota_used) + random(0, 99)) / 100), 10 * auto_hydrogen + dwarf_fuel)
      fire: [light_brown_dwarfs, light_stars]
  light_brown_dwarfs:
    requires: dwarfs_due > 0
    set:
      auto_hydrogen: auto_hydrogen - ceil(max(0, dwarfs_due - dwarf_fuel) / 10)
      dwarf_fuel: dwarf_fuel + 10 * ceil(max(0, dwarfs_due - dwarf_fuel) / 10) - dwarfs_due
      quota_used: quota_used + 100 * dwarfs_due
      dwarfs_due: 0
    gain: {hot_brown_dwarf: dwarfs_due}
  # Illustrative: hydrogen is spent in lots, on a fixed mix.
  light_stars:
    requires: auto_hydrogen >= star_lot
    set: {auto_hydrogen: "mod(auto_hydrogen, star_lot)"}
    gain:
      red_dwarf: 400 * floor(auto_hydrogen / star_lot)
      yellow_dwarf: 60 * floor(auto_hydrogen / star_lot)
      blue_giant: floor(auto_hydrogen / star_lot)

labels:
  burn: {en: burn, ru: горючесть}
  explosiveness: {en: explosiveness, ru: взрывчатость}
  aggression: {en: aggression, ru: агрессия}
  auto_hydrogen: {en: automatic hydrogen, ru: автоматический водород}
  new_auto_hydrogen: {en: new automatic hydrogen, ru: новый автоматический водород}
  quota_earned: {en: "quota earned, in hundredths", ru: "квота получена, в сотых"}
  quota_used: {en: "quota used, in hundredths", ru: "квота истрачена, в сотых"}
  dwarf_fuel: {en: "prepaid fuel, in tenths", ru: "оплаченное топливо, в десятых"}
  dwarfs_due: {en: brown dwarfs due, ru: бурые карлики к созданию}
  nursery: {en: nurseries, ru: звёздные ясли}
  ancient_nursery: {en: ancient nurseries, ru: древние звёздные ясли}
  hot_brown_dwarf: {en: hot brown dwarfs, ru: горячие бурые карлики}
  cold_brown_dwarf: {en: cold brown dwarfs, ru: холодные бурые карлики}
  red_dwarf: {en: red dwarfs, ru: красные карлики}
  yellow_dwarf: {en: yellow dwarfs, ru: жёлтые карлики}
  blue_giant: {en: blue giants, ru: голубые гиганты}
  hypergiant: {en: hypergiants, ru: гипергиганты}
  supernova: {en: supernovae, ru: сверхновые}
  hypernova: {en: hypernovae, ru: гиперновые}
  gamma_burst: {en: gamma bursts, ru: гамма-всплески}
  white_dwarf: {en: white dwarfs, ru: белые карлики}
  neutron_star: {en: neutron stars, ru: нейтронные звёзды}
  black_hole: {en: black holes, ru: чёрные дыры}
  gas_giant: {en: gas giants, ru: газовые гиганты}
  asteroid_belt: {en: asteroid belts, ru: пояса астероидов}
  rocky: {en: rocky planets, ru: каменистые планеты}
