package dev.inarow.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.Board;
import dev.inarow.Player;
import dev.inarow.Rules;
import dev.inarow.Status;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordsTest {
    private static final BoardReader READER = BoardReader.detecting();

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "4453![4, 4, 5, 3]!",
                "4453 -2![4, 4, 5, 3]!-2",
                "4453,win![4, 4, 5, 3]!win",
                "44 0![4, 4]!0",
                "4 4 5 3![4, 4, 5, 3]!",
                "4-4-5-3![4, 4, 5, 3]!",
                "[3, 3, 0, 2]![4, 4, 1, 3]!",
                "3;3;0;2![4, 4, 1, 3]!",
                "121212121![1, 2, 1, 2, 1, 2, 1, 2, 1]!",
                "https://example.org/solve?lang=en&pos=4453![4, 4, 5, 3]!",
                "h8i9j10![h8, i9, j10]!",
                "• Position: h8i9j10![h8, i9, j10]!",
                "[Black \"Ann\"]~~1. h8 i9 2. j10![h8, i9, j10]!",
                "1. X b2~2. O a1~3. X c3![b2, a1, c3]!",
                "GAMES = [~  \"4453\",~];![4, 4, 5, 3]!",
                "turn,player,column~1,red,4~2,yellow,4~3,red,5![4, 4, 5]!",
                "move,player,row,col~1,X,0,0~2,O,1,0~3,X,0,1![a3, a2, b3]!",
                "moves = [(7, 3), (8, 3), (7, 4), (8, 4), (7, 5), (8, 5)]![c9, c8, d9, d8, e9, e8]!",
                "[{\"player\": \"O\", \"position\": 4}, {\"player\": \"X\", \"position\": 0}]![b2, a3]!",
                "H8 I9![h8, i9]!",
                "h8i9j10 black![h8, i9, j10]!black",
                "1. h8 i9 2. j10 1-0![h8, i9, j10]!1-0",
                "1. h8 i9~2. j10![h8, i9, j10]!",
                "```json~{\"moves\": \"44\"}~```![4, 4]!",
                "1. 4 5 2. 4 5 3. 4 5 4. 4![4, 5, 4, 5, 4, 5, 4]!",
                "h8, pass, i9![h8, pass, i9]!",
                "{\"moves\": [4, 4, 5], \"result\": \"x\"}![4, 4, 5]!x",
                "id,moves,score~1,4453,-2![4, 4, 5, 3]!-2"
            })
    void moveLists(String text, String moves, String label) {
        Reading reading = READER.readOne(text.replace('~', '\n'));
        assertThat(reading.game().orElseThrow().moves()).hasToString(moves);
        assertThat(reading.label()).isEqualTo(Optional.ofNullable(label));
    }

    @Test
    void whatTheCallerThrowsIsNotTakenForBadInput() {
        InputStream in = new ByteArrayInputStream("4453".getBytes(UTF_8));
        assertThatThrownBy(() -> READER.read(
                        in,
                        "test",
                        reading -> reading.game().ifPresent(game -> game.rules().withK(0))))
                .hasMessageContaining("k = 0");
    }

    @Test
    void aShortLineAmongLabelledOnesHasALabelToo() {
        assertThat(READER.readAll("7 2\n4453 -2\n12 3\n"))
                .extracting(reading -> reading.label().orElseThrow())
                .containsExactly("2", "-2", "3");
        assertThat(READER.withFormat(Format.MOVES)
                        .readOne("7 2")
                        .game()
                        .orElseThrow()
                        .moves())
                .hasSize(2);
    }

    @Test
    void separatorsAllowColumnsPastNine() {
        assertThat(READER.withSize(12, 6)
                        .withFormat(Format.MOVES)
                        .readOne("10 12 1")
                        .board()
                        .cells(Player.X))
                .hasToString("[a1, j1]");
    }

    @Test
    void aBadLineSpoilsOnlyItself() {
        assertThat(READER.readAll("4453\n44?3\n1234\n"))
                .extracting(reading -> reading.error().isPresent())
                .containsExactly(false, true, false);
        List<Reading> json =
                READER.readAll("{\"board\": \"X../.\n{\"board\": \"XO./.../...\"}\n{\"board\": \"X../.../...\"}\n");
        assertThat(json).extracting(reading -> reading.error().isPresent()).containsExactly(true, false, false);
    }

    @Test
    void sgfFollowsTheMainLineWithSetupAndPasses() {
        List<Reading> games = READER.readAll("""
                (;GM[4]SZ[9]RU[Renju]RE[W+R]C[a \\] and a ( here]AB[aa:ac]AW[ii]PL[W]
                  ;W[ee](;B[];W[ff](;B[tt])(;B[bb]))(;B[cc]))
                (;SZ[15];B[hh];W[h])
                """);
        assertThat(games.get(0).rules()).isEqualTo(Rules.renju().withSize(9, 9));
        assertThat(games.get(0).game().orElseThrow().moves()).hasToString("[e5, pass, f4, pass]");
        assertThat(games.get(0).board().cells(Player.X)).hasToString("[a7, a8, a9]");
        assertThat(games.get(0).recorded()).contains("white");
        assertThat(games.get(1).error().orElseThrow()).contains("W[h]", "line 3");
    }

    @Test
    void aGbkCharacterWhoseSecondByteIsABracketOrBackslashEndsNoValue() {
        Charset gbk = Charset.forName("GBK");
        String tricky = new String(new byte[] {(byte) 0x95, '\\'}, gbk);
        List<Reading> read = new ArrayList<>();
        READER.read(
                new ByteArrayInputStream(("(;RE[黑胜]PB[黑方" + tricky + "];B[hh];W[ii];)").getBytes(gbk)),
                "game.sgf",
                read::add);
        assertThat(read.get(0).game().orElseThrow().moves()).hasSize(2);
        assertThat(read.get(0).recorded()).contains("black");
    }

    @Test
    void psqTakesItsResultFromItsNameAndItsRuleFromItsTournament(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("0_1_2_2.psq"),
                "Piskvorky 15x15, 11:11, 0\n8,1,0\n2,3,15\nA.zip\nB.zip\n-1\n1,Standard\n");
        Files.writeString(folder.resolve("broken.psq"), "Piskvorky 15x15, 11:11, 0\n8,1,0\n2,?,15\n3,3,0\n");
        List<Reading> read = new ArrayList<>();
        READER.read(folder, read::add);
        assertThat(read.get(0).rules()).isEqualTo(Rules.gomokuStandard());
        assertThat(read.get(0).game().orElseThrow().moves()).hasToString("[h15, b13]");
        assertThat(read.get(0).recorded()).contains("white");
        assertThat(read.get(1).error().orElseThrow()).contains("broken.psq, line 3");
    }

    @Test
    void aKaggleEpisodeTakesEachMoveFromTheAgentOnTurn() {
        Reading reading = READER.readOne("""
                {"configuration": {"rows": 4, "columns": 5, "inarow": 3}, "rewards": [null, 1],
                 "steps": [[{"action": 0}, {"action": 0}], [{"action": 2}, {"action": 0}],
                           [{"action": 0}, {"action": 4}], [{"action": null}, {"action": 0}]]}
                """);
        assertThat(reading.rules()).isEqualTo(Rules.of(5, 4, 3).withGravity());
        assertThat(reading.game().orElseThrow().moves()).hasToString("[3, 5]");
        assertThat(reading.recorded()).contains("O");
    }

    @Test
    void aNameStaysTextInAPicture() throws Exception {
        Board board = Board.parse("XXX/OO./...").withNames("<script>&\u0001", "O");
        String svg = Svg.of(Rules.ticTacToe().judge(board));
        var document = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
        assertThat(document.getElementsByTagName("script").getLength()).isZero();
        assertThat(document.getElementsByTagName("use").getLength()).isEqualTo(5);
        assertThat(document.getElementsByTagName("title").item(0).getTextContent())
                .startsWith("<script>&");
    }

    @ParameterizedTest
    @CsvSource({"🔴,⚫,#e5383b,#1c1c1e", "🟡,🔴,#ffc933,#e5383b", "X,🔴,#ffc933,#e5383b", "X,O,#e5383b,#ffc933"})
    void discsAreDrawnInTheColoursThatNameThem(String x, String o, String xFill, String oFill) {
        Board board = Rules.connectFour().start().drop(3).drop(3).board().withNames(x, o);
        assertThat(Svg.of(Rules.connectFour().judge(board)).replace('"', '\''))
                .contains("-X'><circle r='19' fill='" + xFill, "-O'><circle r='19' fill='" + oFill);
    }

    @ParameterizedTest
    @CsvSource({"30,25 26,y1 z1", "30,25 3,c1 y1", "600,500 500,sf1 sf2", "7,25 3,b1 e1"})
    void twoNumbersAreTwoMovesWhereTheBoardHasThoseColumns(int width, String moves, String cells) {
        Board board = BoardReader.detecting()
                .withSize(width, 6)
                .withK(4)
                .withGravity(true)
                .withFormat(Format.MOVES)
                .readOne(moves)
                .judge()
                .board();
        assertThat(Stream.of(Player.values())
                        .flatMap(player -> board.cells(player).stream())
                        .map(Object::toString))
                .containsExactlyInAnyOrder(cells.split(" ", -1));
    }

    @Test
    void aWholePositionTooSmallForTheNamedGameIsStillJudged() {
        Reading reading = BoardReader.detecting().withGame(Rules.gomoku()).readOne("XXX\nOO.\n...\n");
        assertThat(reading.rules().k()).isEqualTo(5);
        assertThat(reading.judge().status()).isEqualTo(Status.ONGOING);
    }
}
