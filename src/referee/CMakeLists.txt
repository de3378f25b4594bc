corridor_library(referee USES runner PRIVATE fmt::fmt Threads::Threads)
