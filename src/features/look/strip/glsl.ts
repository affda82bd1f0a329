/** A piece makes way for the others within this many half widths along the strip. Further off, the strip crosses itself. */
export const WINDOW = 8
/** It looks at no more points than this each way. They are ever further apart, and so reach some five hundred. */
export const MAX_NEIGHBOURS = 32
/** Under this many pixels wide, a corner is too small to see. The strip then simply lies across its `kitChord`. */
export const THIN = 3

/**
 * A strip is a line of points, numbered from its head. Its feature defines `kitPoint`: a point in view space, with a
 * negative w if there is none by that number. It also defines `kitChord`: the line's direction toward the tail there.
 *
 * Each piece covers what is nearer to it than to its neighbours, so that at a turn nothing is drawn twice or further
 * than half the width from the line. At each end and on each side it has two vertices. The joint lies on the line that
 * halves the turn: on the inside it is the mitre, and on the outside it rounds the corner. The other lies on the edge.
 * Where short pieces crowd inside a turn, both stop at the wall, which is as far from this piece as from another,
 * and the second goes on along it as far as the edge, the piece's other end or the wall from that side.
 *
 * `kitCorner` works in the plane across `normal`, with x toward the piece's other end and y outward on this side. It
 * returns the vertex's x and y, and its distance from the piece.
 */
export const stripDeclarations = /* glsl */ `
vec3 kitStripCentre;
vec4 kitPoint(int number);
vec3 kitChord(int number);

vec2 kitFlatten(vec3 point, vec3 centre, mat2x3 plane) {
  vec2 flattened = (point - centre) * plane;
#ifndef STRIP_FLAT
  if (!isOrthographic) flattened /= max(dot(point, centre) / dot(centre, centre), .25);
#endif
  return flattened;
}

vec3 kitCorner(int here, int toward, vec3 centre, mat2x3 plane, float span, float radius, bool joint) {
  float tiny = 1e-5 * length(centre);
  vec2 ray = vec2(0, 1);
  vec2 wall = vec2(0);
  vec4 farWall = vec4(0, 0, radius, 1);
  float height = radius;
  float farTurn = 0.;
  for (int way = -1; way < 2; way += 2) {
    vec2 from = vec2(way < 0 ? 0. : span, 0);
    float walked = from.x;
    bool adjacent = true;
    for (int i = 0, ahead = 1; i < ${MAX_NEIGHBOURS}; i++, ahead += 1 + ahead / 6) {
      int number = here + toward * (way < 0 ? -ahead : 1 + ahead);
      vec4 point = kitPoint(number);
      if (point.w < 0.) break;
      vec2 to = kitFlatten(point.xyz, centre, plane);
      float gap = distance(from, to);
      if (gap <= tiny) continue;
      vec2 along = (to - from) / gap;
      // Past points that were skipped, the last piece stands for all. Their chord would cut a corner, and open a crack.
      if (ahead > 6 && !adjacent)
        along = kitUnit(vec3(to - kitFlatten(kitPoint(number - way * toward).xyz, centre, plane), 0), vec3(along, 0)).xy;
      vec2 facing = float(way) * vec2(-along.y, along.x);
      if (adjacent) {
        // The tangent of half the turn. One that goes straight back has no inside.
        float turn = facing.y > -.999 ? along.y / (1. + facing.y) : 0.;
        if (way > 0) farTurn = max(turn, 0.);
        else if (turn > 0.) ray.x = turn;
        else if (joint) ray = normalize(vec2(turn, 1));
      } else {
        float closing = 1. - dot(ray, facing);
        float meeting = -dot(to, facing) / max(closing, .01);
        float beyond = abs(dot(ray * meeting - to, along) + gap / 2.) - gap / 2.;
        if (closing > .01 && meeting > 0. && beyond < .15 * meeting) {
          if (way > 0 && meeting < farWall.z) farWall = vec4(facing, meeting, closing);
          if (meeting < height) wall = facing;
          height = min(height, meeting);
        }
      }
      adjacent = false;
      from = to;
      walked += gap;
      if (walked > ${WINDOW}. * radius) break;
    }
  }
  float closing = ray.x + farTurn * ray.y;
  if (closing * height > span) return vec3(ray, 1) * span / closing;
  vec3 corner = vec3(ray, 1) * height;
  if (joint || wall.x < 1e-3) return corner;
  float run = (1. - wall.y) / wall.x;
  float rise = (farWall.z - height) * farWall.w / max(1. - dot(vec2(run, 1), farWall.xy), 1e-6);
  rise = min(min(rise, radius - height), (span - closing * height) / (run + farTurn + 1e-6));
  return corner + vec3(run, 1, 1) * rise;
}`

/** A piece that tapers is two triangles, whose diagonal would kink the picture. `kitTaper` is what puts it straight across the strip. */
export const taperChunks = {
  declarations: 'varying vec3 vKitTaper;',
  fragmentDeclarations: 'float kitTaper() { return vKitTaper.x / max(vKitTaper.y, 1e-12) - vKitTaper.z; }',
}

/** Statements that say which end of its piece a vertex is at: `end` is 0 or 1, and `toward` leads to the other. */
export const stripEnd = /* glsl */ `
  int end = position.z > 1.5 ? 1 : 0;
  int toward = 1 - 2 * end;`

/**
 * Statements that place a vertex. They need the point's number `here`, its `share` of the way to the tail, `along`, the
 * picture's u at this end and at the other, and under `STRIP_FIXED` its `axis`. A piece with no length is not drawn.
 */
export const stripPlacement = /* glsl */ `
  vec4 own = kitPoint(here);
  vec4 other = kitPoint(here + toward);
  vec3 centre = kitStripCentre = vKitPlace = own.xyz;
  particle.color *= kitColorOverLength(share);
  float pixel = kitPixel(centre);
  vec2 width = kitWiden(scale * size.x * kitStrip.x * kitWidthOverLength(share).x, pixel, particle.color.a);
  float radius = width.x * width.y / 2.;
  float across = position.x * width.y;
  viewNormal = isOrthographic ? vec3(0, 0, 1) : kitUnit(-centre, vec3(0, 0, 1));
  vec3 ahead = other.xyz - centre;
#ifdef STRIP_FIXED
  if (min(own.w, other.w) >= 0.) vKitPlace += axis * width.x * across;
  vec3 normal = kitUnit(cross(axis, ahead), viewNormal);
  viewNormal = dot(normal, viewNormal) < 0. ? -normal : normal;
#else
#ifdef STRIP_FLAT
  viewNormal = kitUnit(kitStripToView[1].xyz, viewNormal);
#endif
  ahead -= viewNormal * dot(ahead, viewNormal);
  if (min(own.w, other.w) >= 0. && length(ahead) > 1e-5 * length(centre)) {
    bool thin = width.x < ${THIN}. * pixel;
    if (thin) {
      vec3 chord = float(toward) * kitChord(here);
      ahead = kitUnit(chord - viewNormal * dot(chord, viewNormal), ahead);
    }
    ahead = normalize(ahead);
    mat2x3 plane = mat2x3(ahead, sign(position.x) * float(toward) * cross(viewNormal, ahead));
    float span = thin ? 1. : kitFlatten(other.xyz, centre, plane).x;
    vec3 corner = vec3(0, radius, radius);
    if (!thin) corner = kitCorner(here, toward, centre, plane, span, radius, abs(position.z - 1.5) > 1.);
    vKitPlace += plane * corner.xy;
    across *= corner.z / radius;
    along.x = mix(along.x, along.y, saturate(corner.x / span));
  }
#endif
  vKitUv = vec2(along.x, across + .5);
  vKitTaper = vec3(across * radius, radius, across);`
