# Gear fits any game, so every item pack has all of it.
gear:
  Rope: { icon: rope, price: 1, description: Fifteen metres of tarred hemp. It holds two people if neither argues. }
  Torch:
    { icon: torch, price: 1, quantity: 3, description: Burns for about an hour and keeps most animals at a distance. }
  Rations: { icon: bread, price: 1, quantity: 3, description: A day's hard bread and harder cheese. }
  Lockpicks: { icon: key, price: 8, description: A roll of bent wires that is hard to explain to a guard. }
  Notebook: { icon: book, price: 3, description: "Maps, debts and half-finished theories, in very small writing." }
