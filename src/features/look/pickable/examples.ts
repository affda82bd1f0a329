export const examples = [{ pickable: true }]
