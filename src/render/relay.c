#include "render/relay.h"

#include "base/macros.h"
#include "base/pixels.h"

static int rows_in(const tl_relay *relay, int parcel)
{
    return TL_MIN(relay->parcel_rows, relay->height - parcel * relay->parcel_rows);
}

bool tl_fetch_parcel(tl_relay *relay)
{
    const int parcel = relay->fetched;
    if (relay->has_failed || rows_in(relay, parcel) <= 0)
        return false;
    tl_pixels pixels;
    relay->has_failed = !relay->courier.fetch(relay->courier.context, parcel, &pixels);
    if (!relay->has_failed)
        relay->parcels[relay->fetched++] = pixels;
    return !relay->has_failed;
}

static void deliver_finished(tl_relay *relay)
{
    while (relay->delivers && !relay->has_failed && relay->delivered < relay->fetched &&
           tl_atomic_get(&relay->rows_done[relay->delivered]) == rows_in(relay, relay->delivered))
        relay->has_failed = !relay->courier.deliver(relay->courier.context, relay->delivered++);
}

void tl_run_relay(tl_relay *relay, tl_workers *workers, int rows_at_once, bool delivers,
                  tl_job *job, void *context)
{
    relay->workers = workers;
    relay->rows_at_once = rows_at_once;
    relay->delivers = delivers && relay->courier.deliver;
    relay->claimed_rows = relay->next_row = (tl_atomic){0};
    for (int parcel = 0; parcel < TL_MOST_PARCELS; parcel++)
        relay->rows_done[parcel] = (tl_atomic){0};
    (delivers ? tl_workers_start_last : tl_workers_start)(workers, job, context);
    /* All are fetched before any is delivered, so that a failed fetch leaves the frame as it was.
     */
    for (int parcel = 0; rows_in(relay, parcel) > 0; parcel++) {
        if (parcel == relay->fetched)
            tl_fetch_parcel(relay);
        tl_workers_offer(workers, (rows_in(relay, parcel) + rows_at_once - 1) / rows_at_once);
    }
    tl_workers_finish(workers);
    deliver_finished(relay);
}

bool tl_take_rows(tl_relay *relay, int worker, tl_rows *rows)
{
    if (rows->pixels.height)
        tl_atomic_add(&relay->rows_done[rows->top / relay->parcel_rows], rows->pixels.height);
    if (tl_is_calling_thread(relay->workers, worker))
        deliver_finished(relay);
    while (tl_atomic_add(&relay->claimed_rows, relay->rows_at_once) < relay->height) {
        tl_workers_accept(relay->workers);
        rows->top = tl_atomic_add(&relay->next_row, relay->rows_at_once);
        rows->pixels = relay->parcels[rows->top / relay->parcel_rows];
        if (!rows->pixels.data)
            continue;
        rows->pixels.data = tl_pixel_row(&rows->pixels, rows->top % relay->parcel_rows);
        rows->pixels.height = TL_MIN(relay->rows_at_once, relay->height - rows->top);
        return true;
    }
    return false;
}
