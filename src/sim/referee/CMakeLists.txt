corridor_library(referee USES region runner PRIVATE fmt::fmt Threads::Threads)
