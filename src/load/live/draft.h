/* Lets a load read a text with unsaved edits, in place of the scene's own file. */
#pragma once

#include "load/file.h"

/* Gives the text that the attempt's draft asks for. */
bool tl_read_draft(tl_loader *loader, tl_file *file);

/* Has the scene keep the text of its own file. False if out of memory. */
bool tl_keep_text(tl_loader *loader, const tl_file *file);
