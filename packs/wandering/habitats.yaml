# The wandering table on each face of the d8, by habitat.
habitats:
  barren: [barren-animal, dragon, dragon, barren-flyer, barren-human, barren-humanoid, barren-humanoid, unusual]
  city: [city-human, city-human, city-human, city-human, city-human, city-human, settled-humanoid, undead]
  desert: [desert-animal, desert-animal, dragon, desert-flyer, desert-human, desert-human, desert-humanoid, undead]
  forest: [forest-animal, forest-animal, dragon, flyer, forest-human, forest-humanoid, insect, unusual]
  grasslands: [grasslands-animal, grasslands-animal, dragon, flyer, grasslands-human, grasslands-humanoid, insect, unusual]
  hills: [barren-animal, dragon, dragon, barren-flyer, barren-human, barren-humanoid, barren-humanoid, unusual]
  jungle: [jungle-animal, jungle-animal, dragon, flyer, jungle-human, jungle-humanoid, insect, insect]
  lake: [lake-animal, dragon, flyer, lake-human, lake-humanoid, insect, lake-swimmer, lake-swimmer]
  # Our own mix, for a pack's terrains to use.
  lost-world: [prehistoric-animal, prehistoric-animal, prehistoric-animal, prehistoric-animal, dragon, flyer, jungle-humanoid, insect]
  mountains: [barren-animal, dragon, dragon, barren-flyer, barren-human, barren-humanoid, barren-humanoid, unusual]
  ocean: [dragon, flyer, ocean-human, ocean-swimmer, ocean-swimmer, ocean-swimmer, ocean-swimmer, ocean-swimmer]
  settled: [settled-animal, dragon, flyer, settled-human, settled-human, settled-human, settled-humanoid, insect]
  swamp: [dragon, flyer, swamp-human, swamp-humanoid, insect, swamp-swimmer, undead, undead]
