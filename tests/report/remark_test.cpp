#include <gmock/gmock.h>

#include "report/failure_text.hpp"
#include "report/json_values.hpp"

namespace judge::test {
namespace {

Judgement judgement_with(Failure failure) {
    Result result{.solution = {.name = "a.cpp", .target = "a.cpp"},
                  .failures = {std::move(failure)}};
    conclude(result, Coverage::Cases);
    result.solution.language = &javascript_language();
    return {parse_problem("format = 1\nsignature = 'int solve(int n)'\n", "cases/echo"), {result}};
}

std::string text_of_failure(const Failure& failure) {
    const Judgement judgement = judgement_with(failure);
    return failure_text(failure, judgement.results[0], judgement.problem, {}, Pen());
}

TEST(Remarks, GiveEachOfTheNotesItsCodeInTheSameOrder) {
    Judgement judgement = judgement_with(
        {.input = Input{7}, .doubt = Doubt{Doubt::Input, {reason::NotUnderstood{"n is odd"}}}});
    judgement.results[0].notes = {note::Shrunk{Input{9}, 3}};
    judgement.notes = {note::OnlyWrittenCases{}};
    const Json result = results_body({judgement}, std::nullopt)["results"][0];
    Strings codes;
    Json texts;
    for (const Json& remark : result["remarks"]) {
        codes.push_back(remark["code"]);
        texts.push_back(remark["text"]);
    }
    EXPECT_EQ(codes, (Strings{"not-understood", "shrunk", "no-reference"}));
    EXPECT_EQ(texts, result["notes"]);
    EXPECT_EQ(texts[1], "shrunk from case 3, n = 9");
}

TEST(ExitStatus, AFailureCountsBeforeADoubt) {
    const Result unsure{.verdict = Verdict::UNSURE, .as_declared = false};
    const Result failed{.verdict = Verdict::RE, .as_declared = false};
    EXPECT_EQ(exit_status({{.results = {Result{}, unsure}}}), 3);
    EXPECT_EQ(exit_status({{.results = {unsure, failed}}}), 1);
}

TEST(Replay, NamesTheCaseOrElseGivesEveryCall) {
    Failure failure{.input = Input{7}, .after = {Input{2}}, .case_number = 4};
    EXPECT_THAT(text_of_failure(failure),
                testing::HasSubstr("run a.cpp -p echo --input 'n = 2' --input 'n = 7'\n"));
    failure.replay = {.is_by_number = true, .case_file = "more.txt"};
    EXPECT_THAT(text_of_failure(failure),
                testing::HasSubstr("run a.cpp -p echo --cases more.txt --case 4\n"));
}

}  // namespace
}  // namespace judge::test
