#include <gmock/gmock.h>

#include "engine/core/input_error.hpp"
#include "support/scratch_folder.hpp"
#include "system/files/atomic_file.hpp"
#include "system/files/text_file.hpp"

namespace files {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(ReadText, DropsAByteOrderMarkAndNothingElse) {
    const support::ScratchFolder folder;
    EXPECT_EQ(read_text(folder.write("note", "\xEF\xBB\xBFone\r\n\n"), 1), "one\r\n\n");
}

TEST(ReadText, NamesTheFileAndWhyItCannotBeRead) {
    const support::ScratchFolder folder;
    EXPECT_THAT([&] { read_text(folder.path() / "absent", 1); },
                ThrowsMessage<core::InputError>(AllOf(HasSubstr("absent"), HasSubstr("No such file"))));
    EXPECT_THAT([&] { read_text(folder.path(), 1); }, ThrowsMessage<core::InputError>(HasSubstr("Is a directory")));
}

TEST(ReadText, TakesAFileAtTheLimitAndRefusesAnEndlessOne) {
    const support::ScratchFolder folder;
    EXPECT_EQ(read_text(folder.write("full", std::string(core::mebibyte, 'x')), 1).size(), core::mebibyte);
    EXPECT_THAT([] { read_text("/dev/zero", 1); }, ThrowsMessage<core::InputError>(HasSubstr("limit of 1 MiB")));
}

TEST(WriteAtomically, ReplacesTheTextAndLeavesNoDraftOrBackup) {
    const support::ScratchFolder folder;
    EXPECT_FALSE(write_atomically(folder.write("save", "a longer old text"), "new"));
    EXPECT_EQ(folder.read("save"), "new");
    EXPECT_THAT(folder.names(), ElementsAre("save"));
}

TEST(WriteAtomically, KeepsTheOldTextWhenTheDiskIsFull) {
    const support::ScratchFolder folder;
    std::filesystem::create_symlink("/dev/full", folder.path() / "save.tmp");
    EXPECT_EQ(write_atomically(folder.write("save", "old"), "new"), std::errc::no_space_on_device);
    EXPECT_EQ(folder.read("save"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("save"));
}

TEST(WriteAtomically, KeepsTheOldTextWhenNoBackupCanBeMade) {
    const support::ScratchFolder folder;
    folder.write("save.bak/in the way", "");
    EXPECT_TRUE(write_atomically(folder.write("save", "old"), "new"));
    EXPECT_EQ(folder.read("save"), "old");
}

}  // namespace
}  // namespace files
