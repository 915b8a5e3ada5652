/*
 * The small amounts by which geometry allows for rounding. Each ends in its unit: world pixels,
 * tiles, radians, degrees, or a share of the value that it is applied to.
 */
#pragma once

/* ---- Outlines ---- */

/* An edge this near to a point passes through it. It is 27 rounding steps of a double at the
 * furthest position allowed, and far less than a float can tell apart. */
#define TL_TOUCHING_PX 1e-7

/* An edge further than this from a ray is clear of it, even if each end is off by a touch. */
#define TL_CLEAR_OF_RAY_PX (10 * TL_TOUCHING_PX)

/* A soft light on an edge moves this far off it, so that it is clearly on one side. */
#define TL_STEP_OFF_EDGE_PX (100 * TL_TOUCHING_PX)

/* Two sides of walls that meet at a smaller angle are parallel, and make no corner. */
#define TL_PARALLEL_RAD 1e-6

/* Two sides that should meet at their ends may miss by this share of their length. */
#define TL_SIDE_END_SHARE 1e-9

/* Distances this close are a tie, which must survive the rounding of a tile size such as 24. */
#define TL_TIE_PX 1e-9

/* ---- The eye, where rays start ---- */

/* The eye stays this far from grid lines. No corner then shares its x or its y, so no slope divides
 * by zero, and the step is far too small to move a shadow by a pixel. */
#define TL_EYE_NUDGE_TILES 1e-13

/* On a wall's outer corner the eye moves far less off one grid line than off the other, so that it
 * looks along the wall's open face. */
#define TL_EYE_SMALL_NUDGE_TILES 1e-15
#define TL_EYE_LARGE_NUDGE_TILES 1e-8

/* A light that is moved out of a shaped wall stands this far outside, to be clear of it. */
#define TL_WALL_STAND_OFF_TILES (1.0 / 1024)

/* The least gap from a grid line that still shows once it is added to a world position. */
#define TL_OFF_GRID_LINE_TILES 1e-9

/* ---- Casting ---- */

/* Finding a ray's column rounds, so a cast looks this much wider. It is harmless: a tile that the
 * rays miss stops none of them. */
#define TL_COLUMN_MARGIN_TILES 1e-6

/* A cast's box reaches at least this far to each side of the eye, which must be inside it. */
#define TL_LEAST_CAST_WIDTH_TILES 1e-6

/* The least depth that is divided by, where an inset leaves a wall's slab with none. */
#define TL_LEAST_DEPTH_TILES 1e-12

/* Rays that span less than this are one ray: those through two corners in line, for example. */
#define TL_SAME_RAY_RAD 1e-12

/* A spot is cast this much wider on each side than its cone, and its box is this much wider, so
 * that it is the cone that ends the light and never the cast. */
#define TL_CONE_CAST_MARGIN_DEG 0.5
#define TL_CONE_BOX_MARGIN_DEG 0.01

/* A shadow quad narrower than this is left out. The eye's nudge makes such slivers, and floats
 * cannot hold them. */
#define TL_THINNEST_QUAD_RAD 1e-6

/* A quad's far side lies this share beyond the light's range, to stay there as floats. */
#define TL_QUAD_CLEARANCE_SHARE 0.001

/* Tiles that leave less than this share of a box bare cover it. The rest is rounding. */
#define TL_BARE_GROUND_SHARE 1e-9

/* ---- Soft lights ---- */

/*
 * Of a source's radius, how far the corners that stand for the grazed part of a circle may stray
 * from it. A penumbra is then wrong by about half of this.
 */
#define TL_GRAZED_ARC_SHARE 0.01

/* A disc that is smaller than this gives a hard shadow. */
#define TL_SMALLEST_DISC_PX (1e3 * TL_TOUCHING_PX)

/* A corner on a disc's rim would see it over a whole half turn, which has no first or last ray. So
 * a disc keeps this share of its radius, and is never seen at a sine above the second figure. */
#define TL_DISC_KEPT_SHARE 0.9999
#define TL_WIDEST_DISC_SINE 0.99999

/* A cast from a corner back to the source goes this far past the source, so that its rays cross
 * even a line that lies along an axis. */
#define TL_PAST_SOURCE_PX 1e-3

/* A fence's shadow is bounded by tangents to its source, unless the square of the source's distance
 * from the fence's line is within this share of the square of its radius. */
#define TL_GRAZING_SOURCE_SHARE 1e-6

/* So that the kernels never divide by zero, a pixel is at least this far behind a fence and below
 * its top, and a source is at least this wide for its distance. */
#define TL_LEAST_FENCE_PIXELS 1e-4f
#define TL_LEAST_SPREAD_SHARE 1e-7

/* A disc's area is fitted by a curve, so shares that should come to a whole may fall short by this.
 * It is added to what fences hide, to leave no glimmer where shadows meet. */
#define TL_FENCE_MARGIN_SHARE 0.003f

/* The pixel that a lone point is taken to have, by the fences that shade it. */
#define TL_POINT_PIXEL_PX (1.0 / 64)

/* On a grid many directions lie exactly between two sectors. Within this they belong to both. */
#define TL_SECTOR_MARGIN_SHARE 1e-4

/* The horizon's squared distances grow by this, so that a corner at the end of a fan is in it. */
#define TL_HORIZON_MARGIN_SHARE 1e-6

/* ---- Sight and rays ---- */

/* How far the straight sides that stand for a round occluder may stray from its circle. */
#define TL_QUERY_CIRCLE_TILES (1.0 / 256)

/* A tile that sight enters by less than this is only grazed, and is not seen. */
#define TL_GRAZED_TILES 1e-9

/* A viewer this near to a tile's centre is at it, for the symmetric rule. */
#define TL_AT_CENTRE_TILES (1.0 / 128)

/* That rule looks this far to each side of a centre. On the largest map, a corner that a line
 * between centres misses is ten times as far from it. */
#define TL_BESIDE_CENTRE_TILES 1e-6

/* Products round, so the tile sweep widens a shadow's slopes by this to take in corners' rays. */
#define TL_SLOPE_MARGIN_SHARE 1e-12

/* A ray along a grid line moves this far into its tile, or it would slip between two shapes. */
#define TL_INTO_TILE_PX 1e-9

/* Divides in place of zero, so that a level ray has a huge slope and not an infinite one. */
#define TL_ALMOST_ZERO 1e-100

/* ---- Planning and painting, in the mask's pixels ---- */

/* Shadow edges often run exactly through pixel centres, where rounding could give a pixel to both
 * sides or to neither, or flip it from frame to frame. So shapes are drawn this far right and down.
 * Anything that must take in what is drawn allows the margin. */
#define TL_NUDGE_RIGHT_PIXELS 0.0113717
#define TL_NUDGE_DOWN_PIXELS 0.0071309
#define TL_NUDGE_MARGIN_PIXELS (1.0 / 32)

/* Smooth shapes are drawn only this far down, a third of a slice. That puts the centre of a slice
 * just where a sharp shape is sampled, so the two kinds agree on which pixels' centres they hold.
 */
#define TL_NUDGE_SLICES_PIXELS (TL_NUDGE_DOWN_PIXELS - 1.5 / 256)

/* A smooth shape that enters a pixel by less than this leaves it alone. */
#define TL_GRAZED_PIXELS (1.0f / 512)

/* An outline that leaves a pixel within this of empty or full does not cross it. It is more than
 * two shapes that share a side lose by grazing. */
#define TL_OUTLINE_MARGIN_SHARE (1.0f / 400)

/* A side that drifts by less than this within a row is given this drift, to be divided by. */
#define TL_LEAST_DRIFT_PIXELS (1.0f / 512)

/* Sides that stay this close are one, so that polygons which share a side leave no seam. */
#define TL_SAME_SIDE_PIXELS 1e-6

/* A smaller radius would overflow the kernels' floats. */
#define TL_LEAST_RADIUS_PIXELS 1e-6

/* A smaller skew moves no pixel of the largest view by a hundredth: it is only rounding. */
#define TL_LEAST_SKEW_SHARE 5e-7

/* The foot of a wall's face is this far out, so that a light on the wall's own line reaches it. */
#define TL_FOOT_GAP_TILES (1.0 / 128)

/* A billboard's base is at least this wide. */
#define TL_LEAST_BASE_TILES 1e-4

/* A billboard has no silhouette from a light this near to its foot, nor one this short. */
#define TL_SILHOUETTE_GAP_PX 0.02

/* Products of the same tints in another order differ by less than this. */
#define TL_SAME_TINT_SHARE 1e-6f

/* An edit this near to a light's range has the light cast again. */
#define TL_EDIT_MARGIN_PX 1e-3

/* Nothing changes a mask's pixels further off than this, by nudges, smooth edges or filtering. */
#define TL_FURTHEST_BLUR_PIXELS 3

/* A cone with no fade is given this one, so that the kernels can divide by it. */
#define TL_LEAST_FADE_RAD 1e-5

/* A cone's pixels are clipped this far outside its edges, in radii, which the kernels draw. */
#define TL_CONE_CLIP_MARGIN_SHARE 1e-4

/* A cone whose half angle has a cosine above minus this is no wider than half a turn. */
#define TL_HALF_TURN_SHARE 1e-6f

/* The kernels' floats stay finite if ratios of lengths stay under this, and cookies' under the
 * next. */
#define TL_LARGEST_RATIO 1e6
#define TL_LARGEST_COOKIE_RATIO 1e9

/* Divides in place of zero where the result must still fit a float. */
#define TL_ALMOST_ZERO_FLOAT 1e-12f

/* ---- Loading maps ---- */

/* A shape's edge this near to a side of its cell lies on that side. */
#define TL_ON_CELL_SIDE_PX 1e-9

/* A strip between two edges that is narrower than this is no area: the edges coincide. */
#define TL_THINNEST_STRIP_PX 1e-6
