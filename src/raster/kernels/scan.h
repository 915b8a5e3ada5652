/* Scans a patch, sharp or smooth, into spans of pixels and the share of each that it covers. */
#pragma once

#include "raster/kernels/edges.h"

/* Each pixel's share is the height, less what it lacks. */
typedef struct span_shares {
    vword height;
    const uint16_t *lacking; /* by the mask's column */
} span_shares;

/* `shares` is NULL if the span's pixels are covered whole. The compiler makes a loop for each case.
 */
typedef void shared_span_fn(void *context, int row, int left, int right, const span_shares *shares);

static inline vword share_at_column(const span_shares *shares, int x)
{
    return vw_sub_saturated(shares->height, vw_load(shares->lacking + x));
}

/* As much of a value as the pixels at the cursor take, which is none outside the span. */
TL_FORCE_INLINE vword covered_part(const cursor *at, const span_shares *shares, vword value)
{
    return inside(at, shares ? vw_scale(value, share_at_column(shares, at->x)) : value,
                  vw_splat(0));
}

static inline bool is_rectangle(const tl_patch *patch)
{
    const tl_trapezoid *t = patch->trapezoids;
    return patch->count == 1 && t->left_step == 0 && t->right_step == 0;
}

static inline bool is_in_strip(const scan *s, const tl_trapezoid *t)
{
    return ((t->top - s->top - s->rows) & (s->top - t->bottom)) < 0;
}

/*
 * Goes through a patch's trapezoids in a strip. Laying one is a long chain of steps, so it is done
 * a turn early, when the CPU can get on with painting the one before.
 */
typedef struct scanner {
    scan patch;
    laid_rows laid[TL_LAID_AT_ONCE];
    int turn;
    const tl_trapezoid *next, *end;
} scanner;

TL_FORCE_INLINE void lay_rows(const scan *s, const tl_trapezoid *t, laid_rows *laid)
{
    laid->first = TL_MAX(t->top - s->top, 0);
    laid->stop = TL_MIN(t->bottom - s->top, s->rows);
    laid->has_edges = s->patch->is_smooth && lay_edges(s, t, laid);
    if (!laid->has_edges)
        tl_find_runs(t, t->top - s->top, laid->stop, s->limits, &laid->runs);
}

static void lay_next(scanner *all, laid_rows *laid)
{
    const tl_trapezoid *t = all->next;
    while (t < all->end && !is_in_strip(&all->patch, t))
        t++;
    laid->trapezoid = t < all->end ? t : NULL;
    all->next = t + (t < all->end);
    if (laid->trapezoid)
        lay_rows(&all->patch, t, laid);
}

static void start_scanner(scanner *all, const tl_strip *strip, const tl_patch *patch,
                          const tl_limits *limits)
{
    start_scan(&all->patch, strip, patch, limits);
    all->next = patch->trapezoids;
    all->end = all->next + patch->count;
    all->turn = 0;
    for (int i = 0; i < TL_LAID_AT_ONCE; i++)
        all->laid[i].lacking = strip->lacking[i];
    lay_next(all, &all->laid[0]);
}

/* NULL after the last. Each must be given to paint_laid. */
TL_FORCE_INLINE const laid_rows *take_laid(scanner *all)
{
    const laid_rows *laid = &all->laid[all->turn];
    if (!laid->trapezoid)
        return NULL;
    all->turn = !all->turn;
    lay_next(all, &all->laid[all->turn]);
    return laid;
}

TL_FORCE_INLINE void paint_laid(const laid_rows *laid, tl_extents *touched, shared_span_fn *span,
                                void *context)
{
    const int first = laid->first, stop = laid->stop;
    if (touched)
        tl_join_extents(touched, &laid->runs);
    if (!laid->has_edges) {
        for (int row = first; row < stop; row++)
            if (laid->runs.left[row] < laid->runs.right[row])
                span(context, row, laid->runs.left[row], laid->runs.right[row], NULL);
        return;
    }
    for (int row = first; row < stop; row++) {
        const int left = laid->runs.left[row], right = laid->runs.right[row];
        uint16_t *line = lacking_line(laid, row);
        if (left < right)
            span(context, row, left, right,
                 &(span_shares){vw_splat((uint16_t)laid->heights[row]), line});
        wipe_ends(line, left, right);
    }
    if (laid->has_wide_edges)
        wipe_runs(laid);
}

/*
 * As tl_scan_patch. A pixel in which trapezoids meet is in a span of each, so this is for paints
 * that add.
 */
TL_FORCE_INLINE void scan_to_add(const tl_strip *strip, const tl_patch *patch,
                                 const tl_limits *limits, tl_extents *touched, shared_span_fn *span,
                                 void *context)
{
    scanner all;
    start_scanner(&all, strip, patch, limits);
    for (const laid_rows *laid; (laid = take_laid(&all));)
        paint_laid(laid, touched, span, context);
}

/* In each row, a run that holds all of the patch's spans. */
static void find_extents(const tl_strip *strip, const tl_patch *patch, const tl_limits *limits,
                         tl_extents *extents)
{
    tl_empty_extents(extents);
    if (!patch->is_smooth) {
        tl_scan_patch(patch, strip->top, strip->rows, limits, extents, NULL, NULL);
        return;
    }
    scan s;
    start_scan(&s, strip, patch, limits);
    for (const tl_trapezoid *t = patch->trapezoids, *end = t + patch->count; t < end; t++) {
        if (!is_in_strip(&s, t))
            continue;
        laid_rows laid;
        laid_side left, right;
        float heights[TL_STRIP_ROWS];
        find_smooth_runs(&s, t, &laid, &left, &right, heights);
        tl_join_extents(extents, &laid.runs);
    }
}

TL_FORCE_INLINE void gather_span(void *context, int row, int left, int right,
                                 const span_shares *shares)
{
    const tl_strip *strip = context;
    uint16_t *line = strip->uncovered + row * strip->pitch;
    cursor at = start_span(left, right);
    do
        vw_store(line + at.x, vw_sub_saturated(vw_load(line + at.x),
                                               covered_part(&at, shares, vw_splat(WHOLE_WORD))));
    while (advance(&at));
}

/* Takes the patch's shares off the strip's `uncovered` lines, and finds the runs that hold them. */
static void gather_shares(const tl_strip *strip, const tl_patch *patch, const tl_limits *limits,
                          tl_extents *runs)
{
    tl_strip own = {.uncovered = strip->uncovered, .pitch = strip->pitch};
    tl_empty_extents(runs);
    scan_to_add(strip, patch, limits, runs, gather_span, &own);
}

/* Hands over one of those runs, and puts its line back to rest. */
TL_FORCE_INLINE void use_gathered(const tl_strip *strip, const tl_extents *runs, int row,
                                  shared_span_fn *span, void *context)
{
    const int left = runs->left[row], right = runs->right[row];
    if (left >= right)
        return;
    uint16_t *line = strip->uncovered + row * strip->pitch;
    span(context, row, left, right, &(span_shares){vw_splat(WHOLE_WORD), line});
    for (int x = left & -LANES; x < right; x += LANES)
        vw_store(line + x, vw_splat(WHOLE_WORD));
}

/* For paints that replace or mix. Those need each pixel's whole share at once, or leave a seam. */
TL_FORCE_INLINE void scan_to_mix(const tl_strip *strip, const tl_patch *patch,
                                 const tl_limits *limits, tl_extents *touched, shared_span_fn *span,
                                 void *context)
{
    if (!patch->is_smooth || patch->count == 1) {
        scan_to_add(strip, patch, limits, touched, span, context);
        return;
    }
    tl_extents runs;
    gather_shares(strip, patch, limits, &runs);
    if (touched)
        tl_join_extents(touched, &runs);
    for (int row = 0; row < strip->rows; row++)
        use_gathered(strip, &runs, row, span, context);
}
