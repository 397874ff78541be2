// Accepted solutions differ on a gene that needs no change and is not in the bank.
bool valid(const string& startGene, const string& endGene, const vector<string>& bank) {
    return startGene != endGene || ranges::count(bank, endGene) > 0;
}

// Random genes are seldom one letter apart, so make each one by changing an earlier one.
tuple<string, string, vector<string>> generate(kit::Random& random, int size) {
    const string letters = "ACGT";
    string start(8, 'A');
    for (char& letter : start) letter = random.pick(letters);
    // Changes in only a few places make cycles, and so ways of different lengths.
    const int places = random.pick(vector<int>{2, 3, 8});
    const int first_place = random.between(0, 8 - places);
    const int count = random.between(clamp(size / 8, 1, 10), clamp(size, 1, 10));
    vector<string> genes = {start};
    while (ssize(genes) <= count) {
        string gene = random.chance(0.8) ? genes.back() : random.pick(genes);
        const int place = first_place + random.between(0, places - 1);
        gene[place] = random.pick(letters);
        if (ranges::count(genes, gene) == 0) genes.push_back(gene);
    }
    const string end = genes.back();
    vector<string> bank(genes.begin() + 1, genes.end());
    random.shuffle(bank);
    if (random.chance(0.3)) bank.pop_back();
    if (bank.size() < 10 && random.chance(0.3)) bank.push_back(start);
    return {start, end, bank};
}
