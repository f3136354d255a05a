#include "core/record/game_title.h"

#include "core/record/text.h"

namespace sanban {

void keepAsRound(QStringView title, qsizetype line, Reading& reading) {
    if (reading.record.info.contains("round"))
        reading.leaveUnread(title, line);
    else
        setInfo(reading.record, "round", title);
}

} // namespace sanban
