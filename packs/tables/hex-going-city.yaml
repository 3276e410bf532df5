# The second sentence read aloud in a hex of city.
tables:
  hex-going:
    - text: >-
        Chains are stretched across the streets at {dusk|the curfew bell}, and stop horses and carts until morning
        unless the watch is given {a silver piece|a jug of wine}.
      terrain: [city]
    - text: >-
        The watch expects every blade to be {tied into its sheath|sealed with wax at the hilt}, and {fines|locks up}
        anyone found otherwise, whoever began the fight.
      terrain: [city]
    - text: >-
        A good climber can cross much of this quarter by the roofs, faster than by the streets, but will be {taken for
        a burglar|charged a toll by those who got there first}.
      terrain: [city]
    - text: >-
        Many of the cellars have been knocked through into one another, and {a few coppers to a potboy|a word with a
        rat-catcher} will bring you up {two|three} streets away.
      terrain: [city]
    - text: >-
        Shopkeepers refuse strange coin, and the money-changers take one piece in {ten|twenty} and {remember who
        brought gold|ask where old coins were found}.
      terrain: [city]
    - text: >-
        Crowds make way for {a livery|a priest's robe|a hired litter}, and anyone without one takes twice as long to
        get anywhere by day.
      terrain: [city]
    - text: >-
        For {a few coppers|a silver piece} a crier will put any question to the whole quarter by nightfall, though
        {most of the answers will be lies|everyone will know who is asking}.
      terrain: [city]
    - text: >-
        Pawnbrokers here will lend {a third|half} of the worth of anything, at any hour, and show {the watch|the
        thieves} their books once a week.
      terrain: [city]
