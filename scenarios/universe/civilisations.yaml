# Part of universe.yaml: 43 stages from C0.2 to C4.4, each divided among six ethics, and the last, Ct.
# `n` is a stage's place, from 0. The weights of wars, drift and trends are the original's. The
# spans, chances, ethics' figures, the stages that talk, fight and colonise, the stars needed and the
# structures are illustrative.
format: 1
extends: life.yaml

define:
  # Members live in their own structures first. The others share a better structure's bonus, if any.
  housed(members, own, bonus, other): >-
    if(members == 0, if(own > 0, bonus, other), (min(members, own) * bonus + max(0, members - own) * other) / members)
  brain_bonus: if(brain > 0, 2, 1)
  sphere_bonus: if(brain > 0, 2, if(sphere > 0, 1.5, 1))

cohorts:
  traits:
    ethic:
      m: {opposite: d, pace: 1.1, risk: 1.2, warlike: 1, roaming: 1, talks: 0.99, faith: 3, trend: 0}
      l: {opposite: c, pace: 1.2, risk: 1.1, warlike: 0.5, roaming: 1.5, talks: 1.01, faith: 0, trend: 1}
      w: {opposite: b, pace: 1.0, risk: 1.3, warlike: 2, roaming: 1, talks: 0.98, faith: 1, trend: 2}
      d: {pace: 0.9, risk: 0.8, warlike: 0, roaming: 0.5, talks: 1.02, faith: 2, trend: 3}
      c: {pace: 1.0, risk: 1.0, warlike: 1, roaming: 1, talks: 1.00, faith: 0, trend: 4}
      b: {pace: 0.8, risk: 0.7, warlike: 0, roaming: 0, talks: 1.00, faith: 1, trend: 5}

  # Stars inside structures count too, and the great black hole by its mass in stars.
  budgets:
    dwarf_stars: red_dwarf + yellow_dwarf + ring + sphere + brain
    all_stars: >-
      red_dwarf + yellow_dwarf + ring + sphere + brain + blue_giant + hypergiant + white_dwarf
      + neutron_star + black_hole + black_hole_mass / yellow_dwarf_mass
    rings: ring
    spheres: sphere
    brains: brain

  sums:
    civilisations: {of: [civilisation, ct]}
    worship: {of: civilisation, by_trait: true, each: members * faith * (n + 1)}

  templates:
    structure: {like: body, with: {mass: yellow_dwarf_mass, volume: 10}}
    civilisation:
      like: planet
      traits: ethic
      hosts: [red_dwarf, yellow_dwarf]
      with:
        span: 1000 * ceil(100 * 1.03^n)
        stars: 10^floor(max(0, n - 18) / 3)
        negotiates: n >= 8 # from C1.0
        fights: n >= 13 # from C1.5
        colonises: n >= 16 # from C1.8
      lifespan: span
      outcomes:
        progress: {chance: 0.55 * pace * aggressive, to: next, drift: {same: 196, opposite: 0, other: 1}}
        decay: {chance: 0.02 * risk * decline, to: {previous: 4, -2: risk}}
        retry: {to: again, diplomacy: "if(negotiates, talks, 1)", drift: {same: 196, opposite: 0, other: 1}}
    # From C1.3, which blasts no longer harm. Losers of a war, and the stage below when it suffers,
    # fall back one stage.
    rival:
      like: civilisation
      protection: 1
      interactions:
        war:
          chance: 0.002 * fights * warlike * (1 - (1 - aggressive) / 5)
          results:
            rout: {weight: 1, moves: [{each: 1 + 2 / order, to: previous}]}
            skirmish: {weight: 2, moves: [{each: 0.25, to: next}, {each: 1 / order, to: previous}]}
            campaign:
              weight: 3
              moves: [{each: 0.5, to: next}, {each: 1.5 / order, to: previous}, {each: 10 / order, from: previous, to: -2}]
            conquest:
              weight: 3
              moves: [{each: 0.75, to: next}, {each: 2 / order, to: previous}, {each: 30 / order, from: previous, to: -2}]
        colony:
          chance: 0.005 * colonises * roaming * (1 - (1 - aggressive) / 2)
          moves:
            - {from: [gas_giant, asteroid_belt, rocky, habitable], to: -2, drift: {same: 960, opposite: 4, other: 9}}
    spacefaring:
      like: rival
      hosts: none
      steps_down: previous

  kinds:
    exposed:
      like: civilisation
      series: [c0_2, c0_3, c0_4, c0_5, c0_6, c0_7, c0_8, c0_9, c1_0, c1_1, c1_2]
    sheltered:
      like: rival
      series: [c1_3, c1_4, c1_5, c1_6, c1_7, c1_8, c1_9]
      first: 11
    stellar:
      like: spacefaring
      series: [c2_0, c2_1, c2_2, c2_3, c2_4, c2_5, c2_6, c2_7, c2_8, c2_9]
      first: 18
      # From C2.5 they claim rings, but can do without.
      lifespan: span / if(n < 23, 1, housed(members, ring, 1.25, sphere_bonus))
      needs: {dwarf_stars: stars}
    # From C3.0, a stage that claims a structure needs one, and each stage after it ten times more.
    ringed:
      like: spacefaring
      series: [c3_0, c3_1, c3_2, c3_3, c3_4]
      first: 28
      lifespan: span / housed(members, ring, 1.25, sphere_bonus)
      needs: {all_stars: stars, rings: 10^(n - 28)}
    sphered:
      like: spacefaring
      series: [c3_5, c3_6, c3_7, c3_8, c3_9]
      first: 33
      lifespan: span / housed(members, sphere, 1.5, brain_bonus)
      needs: {all_stars: stars, spheres: 10^(n - 33)}
    minded:
      like: spacefaring
      series: [c4_0, c4_1, c4_2, c4_3]
      first: 38
      lifespan: span / housed(members, brain, 2, 1)
      needs: {all_stars: stars, brains: 10^(n - 38)}
    c4_4:
      like: spacefaring
      first: 42
      lifespan: span / housed(members, brain, 2, 1)
      needs: {all_stars: stars, brains: 10^(n - 38)}
      outcomes: {progress: {drift: none}}
    ct: {like: planet, traits: ethic, hosts: none}

    ring: {like: structure}
    sphere: {like: structure}
    brain: {like: structure}

labels:
  ring: {en: rings, ru: кольца}
  sphere: {en: spheres, ru: сферы}
  brain: {en: star brains, ru: звёздные мозги}
