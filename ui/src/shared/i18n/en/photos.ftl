## The gallery

pictures-gallery = Gallery
pictures-to-gallery = Skip to the gallery
pictures-choose = Choose a picture
picture-title =
    { $name ->
       *[harbour] Harbour
        [reef] Reef
        [flower-market] Flower Market
        [stained-glass] Stained Glass
        [balloons] Balloons
        [quilt] Quilt
        [autumn-wood] Autumn Wood
        [lanterns] Lanterns
        [bookshelves] Bookshelves
        [koi-pond] Koi Pond
        [winter-village] Winter Village
        [jungle] Jungle
        [cranes] Cranes
        [lighthouse] Lighthouse
        [clockwork] Clockwork
        [old-map] Old Map
        [herbarium] Herbarium
        [canyon] Canyon Express
        [octopus] Octopus Mosaic
        [canal-town] Canal Town
        [whale] Paper Whales
        [rooster] Rooster
        [farm] Farm
        [rocket] Rocket
    }

## The library

photos-title = Your photos
photos-note = They stay on this device, and go after 24 hours unless you keep them.
photo-untitled = Your photo
photo-last-played =
    { $game ->
        [sliding]
            { $size ->
                [easy] Easy 3×3
                [medium] Medium 4×4
                [hard] Hard 5×5
               *[other] { $size }
            }
       *[jigsaw]
            { $size ->
                [easy] Easy 4×4
                [medium] Medium 5×5
                [hard] Hard 6×6
               *[other] { $size } pieces
            }
    }
photo-stays =
    { $why ->
       *[kept] Kept for good
        [whileInUse] Stays while in use
        [forLostSave] Stays for a lost save
        [notStored] Could not be stored
    }
photo-goes-in-hours =
    { $hours ->
        [0] Goes very soon
        [one] Goes in { $hours } hour
       *[other] Goes in { $hours } hours
    }
photo-goes-in-days = Goes in { $days } days
photo-keep = Keep
photo-keep-named = Keep { $name }
photo-delete = Delete
photo-delete-named = Delete { $name }
photo-delete-question = Delete this photo?
photo-delete-warning = “{ $name }” will leave Parlor’s library. Your original file is not touched. Finished jigsaws keep a small picture of it.
photo-deleted = Deleted { $name }.
photo-in-use =
    { $sliding ->
        [0]
            { $jigsaws ->
                [one] An unfinished jigsaw is using this photo, so finish or delete that jigsaw first.
               *[other] { $jigsaws } unfinished jigsaws are using this photo, so finish or delete them first.
            }
       *[other]
            { $jigsaws ->
                [0] The sliding puzzle is using this photo, so choose another picture for it first.
                [one] The sliding puzzle and an unfinished jigsaw are using this photo, so it stays until both let it go.
               *[other] The sliding puzzle and { $jigsaws } unfinished jigsaws are using this photo, so it stays until all let it go.
            }
    }
photo-rename = Rename the photo
photo-rename-named = Rename { $name }
photo-rename-save = Save
photo-not-deleted = This photo could not be deleted because { write-cause }.
photo-not-marked = This photo’s mark could not be changed because { write-cause }.
photo-not-stored = This photo could not be stored, so its puzzle may not be resumed once Parlor closes.
photos-all-kept = Parlor cannot be sure which photos you had kept, so it has marked them all Keep.

## Opening a photo

photo-upload = Upload Image
photo-drop = Drop the photo to make a puzzle of it
photo-opening = Opening your photo
photo-empty = This file is empty, so try downloading or copying the photo again.
photo-not-a-picture = This file is not a picture, so choose a photo such as a JPEG or a PNG.
photo-pdf = This file is a PDF, so save its page as a JPEG or a PNG and choose that.
photo-video = This file is a video, so choose a photo or take a screenshot of it.
photo-cut-short = This picture is cut short, so try downloading or copying it again.
photo-damaged = This picture is damaged, so try another copy of it.
photo-too-small = This picture is too small at { $width }×{ $height } pixels, so choose one that is at least 64 each way.
photo-too-many-pixels = This picture is too large at { $width }×{ $height } pixels, so choose a copy of at most 250 megapixels.
photo-too-many-bytes = This file is too large at { $megabytes } MB, so choose a copy of at most 100 MB.
photo-too-little-memory = This picture is too large for this device’s memory at { $width }×{ $height } pixels, so choose a smaller copy.
photo-unsupported = This picture’s format, { $format }, cannot be opened here, so save it as a JPEG or a PNG and choose that.
photo-unusual-kind = This picture is coded in a rare way that cannot be opened here, so save it again as an ordinary JPEG or PNG.
photo-unreadable = This file could not be read, so copy it to this device and try again.
photo-cancelled = Opening the picture was cancelled.
picture-empty = This picture has no size, so choose another.

## Several photos at once

photos-adding = Adding { $count } photos
photos-stopping = Stopping…
photos-added =
    { $added ->
        [0] No photos were added.
        [one] 1 photo was added.
       *[other] { $added } photos were added.
    }
photos-added-and-refused =
    { photos-added } { $refused ->
        [one] 1 file could not be opened.
       *[other] { $refused } files could not be opened.
    }
photos-refused-why = See why
photos-refused-title = Files that could not be opened

## Frame

frame = Frame
frame-named = Frame { $name }
frame-offer = Move, zoom or turn your photo?
frame-title = Frame the picture
frame-stage = The picture behind the puzzle’s grid. Arrow keys move it, plus and minus zoom, R turns it, and Enter uses this frame.
frame-by-mouse = Drag the picture to move it, and scroll to zoom.
frame-by-touch = Drag the picture to move it, and pinch to zoom.
frame-zoom = Zoom
frame-zoom-value = { $zoom }%
frame-turn = Turn
frame-reset = Reset
frame-use = Use this frame
frame-pose =
    Zoom { $zoom }%, centred { $across }% across and { $down }% down, { $turns ->
       *[0] upright.
        [1] turned to the right.
        [2] upside down.
        [3] turned to the left.
    }
frame-picture-missing = This picture could not be loaded, so it cannot be framed.
